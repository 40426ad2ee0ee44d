// What a name or a text stands for in an option, and what to say when it stands for nothing.
#include "language/book/binder.h"

#include "basics/count.h"

#include <stdio.h>
#include <string.h>

enum {
    WORDS_BYTES = 240,
    MOST_OFFERS = 2000,
};

static void add_words(char *text, const char *before, const char *words) {
    size_t used = strlen(text);
    snprintf(text + used, WORDS_BYTES - used, "%s%s%.160s", used ? ", or " : "", before, words);
}

static void describe(const ergo_option *option, char text[WORDS_BYTES]) {
    static const struct {
        ergo_kind kind;
        const char *words;
    } kinds[] = {
        {ERGO_NUMBER, "a number"},
        {ERGO_POINT, "a point such as (0, 0)"},
        {ERGO_COLOUR, "a colour"},
        {ERGO_STYLE, "a style"},
        {ERGO_TEXT, "a text in quotation marks"},
        {ERGO_PATH, "a file's path in quotation marks"},
        {ERGO_PATTERN, "a pattern"},
        {ERGO_EFFECT, "an effect"},
    };
    char words[WORDS_BYTES];
    text[0] = '\0';
    for (int i = 0; i < COUNT_OF(kinds); i++)
        if (option->kinds & kinds[i].kind)
            add_words(text, "", kinds[i].words);
    join_words(words, sizeof words, option->declarations ? option->declarations : "declaration");
    if (option->kinds & ERGO_ROUTINE)
        add_words(text, strchr("aeiou", words[0]) ? "an " : "a ", words);
    if (option->kinds & ERGO_LIST)
        add_words(text, "", "a list of those");
    join_words(words, sizeof words, option->words);
    if (words[0])
        add_words(text, "one of ", words);
}

void refuse_for_option(binder *b, const book_option *option, source_place place,
                       const char *given) {
    char wanted[WORDS_BYTES];
    describe(option->form, wanted);
    FAULT(b, place, "%s cannot be %s; it takes %s", option->name, given, wanted);
}

static const global *declared_as_anything(const binder *b, const symbol *name) {
    int looked = 0;
    for (const global *each = b->own_globals; each && looked < MOST_OFFERS;
         each = each->own->next, looked++)
        if (each->declaration->name == name)
            return each;
    return NULL;
}

void refuse_word(binder *b, const book_option *option, const symbol *name, source_place place) {
    reading *r = b->lowering.reading;
    if (r->lacks_names || is_refused(r, place))
        return;
    text_nearest nearest = {.written = name->text};
    offer_words(b, option->form->words, &nearest);
    int offers = 0;
    for (global *each = b->own_globals; each && offers < MOST_OFFERS;
         each = each->own->next, offers++)
        if (declared_for(b, each->declaration->name, option->form) == each)
            text_offer(&nearest, each->declaration->name->text);
    if (option->form->kinds & ERGO_STYLE)
        styles_offer(&b->book->styles, &nearest);
    for (int colour = 1; colour <= ERGO_COLOURS && (option->form->kinds & ERGO_COLOUR); colour++)
        text_offer(&nearest, traits_colour_name(colour));
    char given[SPELL_MAX_NAME_BYTES + 3], wanted[WORDS_BYTES];
    describe(option->form, wanted);
    snprintf(given, sizeof given, "\"%.63s\"", name->text);
    const global *other = option->form->words ? NULL : declared_as_anything(b, name);
    if (other)
        FAULT(b, place, "%s cannot be %s, which is declared with \"%s\"; it takes %s", option->name,
              given, other->declaration->word->text, wanted);
    else if (!is_near(&nearest) && option->form->kinds == ERGO_ROUTINE)
        FAULT(b, place, "%s is not declared; %s takes %s. Is its file imported?", given,
              option->name, wanted);
    else if (is_near(&nearest))
        FAULT(b, place, "%s cannot be %s; the nearest is \"%s\"", option->name, given,
              nearest.name);
    else
        refuse_for_option(b, option, place, given);
}

// `passed` gets the arguments' numbers.
ergo_value resolve_call(binder *b, global *declared, const value *arguments, source_place place,
                        tree_node *passed) {
    const syntax *s = declared->declaration;
    if (declared->kind == GLOBAL_EFFECT) {
        if (declared->own->index < 0 || (arguments && s->items))
            FAULT(b, place, "expected the name of an effect that needs no arguments");
        return (ergo_value){ERGO_EFFECT, .index = declared->own->index};
    }
    value defaults[MOST_ARGUMENTS];
    if (!arguments && declared->kind == GLOBAL_PATTERN) {
        lower_arguments(&b->lowering, s, &(syntax){.place = place}, defaults);
        arguments = defaults;
    }
    const value *argument = arguments;
    for (const syntax *parameter = s->items; parameter && arguments; parameter = parameter->next)
        pass_value(passed, *argument++);
    if (declared->kind == GLOBAL_PATTERN)
        return (ergo_value){ERGO_PATTERN, .index = pattern_for(b, declared, arguments, place)};
    return (ergo_value){ERGO_ROUTINE, .index = routine_for(b, declared, arguments, place)->index};
}

static ergo_value resolve_constant_call(binder *b, global *declared, const value *arguments,
                                        source_place place) {
    tree_node passed = {0};
    order_draft *draft = &(order_draft){0};
    draft->values[0] = resolve_call(b, declared, arguments, place, &passed);
    give_arguments(b, draft, 0, &passed);
    if (draft->numbers > 0)
        FAULT(b, place, "the defaults of %s are not constants, so it must be named alone",
              declared->declaration->name->text);
    note_routine(b, draft->values[0]);
    return draft->values[0];
}

static ergo_value resolve_text(binder *b, const book_option *option, symbol *text,
                               source_place place) {
    unsigned kinds = option->form->kinds;
    int *known = &own_meaning(b, text)->parts[PARTS_TEXT];
    if (kinds & ERGO_TEXT) {
        double most = option->form->high;
        if (most > 0 && (double)strlen(text->text) > most)
            FAULT(b, place, "%s is too long to show: %zu bytes, of at most %.0f", option->name,
                  strlen(text->text), most);
        *known = *known ? *known : 1 + add_part(b, PARTS_TEXT, text->text, place);
        return (ergo_value){ERGO_TEXT, .index = *known - 1};
    }
    if (kinds & ERGO_PATH)
        return (ergo_value){ERGO_PATH, .index = path_part(b, text, place)};
    if (kinds & ERGO_PATTERN)
        return (ergo_value){ERGO_PATTERN, .index = pattern_in_file(b, text, place)};
    if (kinds & ERGO_ROUTINE)
        refuse_word(b, option, text, place);
    else
        refuse_for_option(b, option, place, "a text");
    return (ergo_value){0};
}

// A text names a declaration only if that was declared with one.
ergo_value resolve_name(binder *b, const book_option *option, const book_name *name,
                        source_place place) {
    if (!name)
        return (ergo_value){0};
    global *declared = declared_for(b, name->name, option->form);
    if (declared && (name->called ? name->called == declared
                                  : !name->is_text || declared->declaration->op == TOKEN_STRING))
        return resolve_constant_call(b, declared, name->arguments, place);
    if (name->is_text)
        return resolve_text(b, option, name->name, place);
    const meaning *means = name->name->meaning;
    int word = name->called ? -1 : word_place(option->form->words, name->name->text);
    if (word >= 0)
        return (ergo_value){ERGO_WORD, .index = word};
    if (means->style && (option->form->kinds & ERGO_STYLE))
        return (ergo_value){ERGO_STYLE, .index = means->style, .x = means->style};
    refuse_word(b, option, name->name, place);
    return (ergo_value){0};
}
