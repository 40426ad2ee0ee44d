// The host's vocabulary, and the declarations that only a book has.
//
// Each of the host's kinds of declaration has a namespace of its own, since the option that names
// one says which kinds it takes. Tasks and variables are in the language's.
#include "language/book/binder.h"

#include <stdio.h>

static global *adopt(binder *b, global *declared, int kind) {
    declared->own = TAKE(b->lowering.reading, book_global);
    declared->own->kind = kind;
    *b->own_tail = declared;
    b->own_tail = &declared->own->next;
    return declared;
}

static void declare_own_style(binder *b, const syntax *s) {
    meaning *means = meaning_of(&b->lowering, s->name);
    ergo_style style = ERGO_BUILT_IN_STYLES + b->book->style_count;
    if (s->items || syntax_reserves(s->name) || !style_name_is_sound(s->name->text))
        FAULT(b, s->place,
              "write style NAME { }, with a name of up to %d letters that no colour has",
              ERGO_STYLE_NAME_BYTES - 1);
    else if (means->style || means->global)
        FAULT(b, s->place, "\"%s\" is taken; choose another name", s->name->text);
    else if (style == ERGO_MAX_STYLES)
        FAULT(b, s->place, "a book can have %d styles", ERGO_MAX_STYLES - ERGO_BUILT_IN_STYLES);
    else {
        means->style = style;
        b->book->style_count++;
        snprintf(b->book->styles.of[style], ERGO_STYLE_NAME_BYTES, "%s", s->name->text);
    }
}

static void declare_routine(binder *b, const syntax *s, const ergo_command *command) {
    char usage[SPELL_MAX_NAME_BYTES + 16];
    snprintf(usage, sizeof usage, "%s NAME { }", command->word);
    syntax named = *s;
    named.op = TOKEN_NAME;
    global *made = TAKE(b->lowering.reading, global), **last = &own_meaning(b, s->name)->declared;
    for (; *last; last = &(*last)->own->namesake)
        if ((*last)->own->command == command) {
            refuse_twice(&b->lowering, s, (*last)->declaration);
            return;
        }
    if (!has_shape_of(&b->lowering, &named, GLOBAL_PATTERN, usage)) {
        b->lowering.reading->lacks_names = true;
        return;
    }
    if (symbol_is(s->word, "style"))
        declare_own_style(b, s);
    *made = (global){.kind = GLOBAL_OWN, .declaration = s};
    *last = adopt(b, made, OWN_ROUTINE);
    meaning_of(&b->lowering, s->name)->is_own_value = true;
    made->own->command = command;
    made->own->first = new_routine(b, command, s->place);
    made->own->index = made->own->first->index;
    part_at(b, PARTS_ROUTINE, made->own->index)->text = keep_text(b, s->name->text);
}

static void declare_in_language(binder *b, const syntax *s, int kind) {
    bool is_sound = kind == OWN_TASK
                        ? has_shape_of(&b->lowering, s, GLOBAL_PATTERN, "task NAME { }")
                        : has_shape_of(&b->lowering, s, GLOBAL_CONSTANT, "var NAME = VALUE");
    global *made = declare_global(&b->lowering, s, is_sound ? GLOBAL_OWN : GLOBAL_BROKEN);
    if (made && is_sound)
        adopt(b, made, kind);
}

bool declare_own(lowering *l, const syntax *s) {
    binder *b = binder_of(l);
    const ergo_command *command = own_meaning(b, s->word)->declarer;
    bool is_style = symbol_is(s->word, "style"), is_task = symbol_is(s->word, "task");
    if (is_style && !s->block && !s->left) // as a pattern's own file has, for a check
        return true;
    if (command)
        declare_routine(b, s, command);
    else if (is_task || symbol_is(s->word, "var"))
        declare_in_language(b, s, is_task ? OWN_TASK : OWN_VARIABLE);
    return command || is_task || symbol_is(s->word, "var");
}

static void learn_vocabulary(binder *b) {
    reading *r = b->lowering.reading;
    for (int i = 0; i < b->desc->command_count; i++) {
        const ergo_command *command = &b->desc->commands[i];
        book_meaning *means = own_meaning(b, symbol_named(r, command->word));
        *(command->declares ? &means->declarer : &means->command) = command;
        for (int option = 0; option < command->option_count; option++)
            mark_words(b, command->options[option].words);
    }
    for (int i = 0; i < b->desc->reading_count; i++) {
        symbol *name = symbol_named(r, b->desc->readings[i].name);
        own_meaning(b, name)->reading = &b->desc->readings[i];
        name->meaning->is_own_value = true;
    }
}

// No host can set a book's `param`, so it is a constant.
static void adopt_from_language(binder *b, global *declared) {
    const syntax *s = declared->declaration;
    if (declared->kind == GLOBAL_SETTING)
        declared->kind = GLOBAL_CONSTANT;
    if (declared->kind == GLOBAL_PATTERN)
        adopt(b, declared, OWN_PATTERN);
    if (declared->kind == GLOBAL_EFFECT)
        adopt(b, declared, OWN_EFFECT)->own->index =
            effect_stands_alone(declared) ? add_part(b, PARTS_EFFECT, s->name->text, s->place) : -1;
}

void declare_book(binder *b, const spell_files *files) {
    b->own_tail = &b->own_globals;
    learn_vocabulary(b);
    lowering_declare(&b->lowering, files);
    for (global *declared = b->lowering.globals; declared; declared = declared->next)
        adopt_from_language(b, declared);
}
