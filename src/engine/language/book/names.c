// The walk over an expression, for the names that only a book has.
//
// From the nearest, a name is a local; what the option in hand takes by that name; a constant, a
// function or a variable; a reading; a style, a colour or a built-in name; and last any other
// declaration or word, which an option will make sense of later.
#include "language/book/binder.h"

static value value_named(binder *b, const name_choice *one) {
    value v = value_of(&b->lowering, IS_NAME, number_term(&b->lowering, one->number));
    v.names = one;
    return v;
}

static const name_choice *add_name(binder *b, book_name name) {
    name_choice *one = TAKE(b->lowering.reading, name_choice);
    *one = (name_choice){1, .number = b->names.count};
    *(book_name *)append_item(b, &b->names, sizeof name) = name;
    return one;
}

value name_value(binder *b, symbol *name, bool is_text) {
    const name_choice **known = &own_meaning(b, name)->as_name[is_text];
    *known = *known ? *known : add_name(b, (book_name){name, .is_text = is_text});
    return value_named(b, *known);
}

// NULL only without memory.
const book_name *name_numbered(binder *b, double number) {
    return number >= 0 && number < b->names.count ? (book_name *)b->names.items + (int)number
                                                  : NULL;
}

// For no option, any that takes arguments.
global *declared_for(binder *b, symbol *name, const ergo_option *option) {
    unsigned kinds = option ? option->kinds : ERGO_ROUTINE | ERGO_PATTERN;
    for (global *each = own_meaning(b, name)->declared; each && (kinds & ERGO_ROUTINE);
         each = each->own->namesake)
        if (option ? !option->declarations ||
                         word_place(option->declarations, each->own->command->word) >= 0
                   : each->declaration->items != NULL)
            return each;
    global *declared = name->meaning->global;
    unsigned kind = !declared                          ? 0
                    : declared->kind == GLOBAL_PATTERN ? ERGO_PATTERN
                    : declared->kind == GLOBAL_EFFECT  ? ERGO_EFFECT
                                                       : 0;
    return kinds & kind ? declared : NULL;
}

// As in a list, where the value must carry its arguments.
static value called_name(binder *b, global *declared, const syntax *call) {
    value arguments[MOST_ARGUMENTS];
    int count = lower_arguments(&b->lowering, declared->declaration, call, arguments);
    value *kept = reading_take(b->lowering.reading, (size_t)count * sizeof *kept + 1);
    for (int i = 0; i < count; i++) {
        kept[i] = arguments[i];
        if (kept[i].x->op == EXPR_NUMBER && kept[i].y->op == EXPR_NUMBER)
            continue;
        if (kept[i].kind != IS_BAD)
            FAULT(b, call->place,
                  "only constants can be its arguments here; pass %s alone, and give them where "
                  "it is used",
                  call->name->text);
        return bad_value(&b->lowering);
    }
    return value_named(b, add_name(b, (book_name){call->name, false, declared, kept}));
}

static bool is_part(const global *declared) {
    return declared->kind == GLOBAL_PATTERN || declared->kind == GLOBAL_EFFECT;
}

static bool means_a_value(const meaning *means, bool is_call) {
    if (means->global)
        return !is_part(means->global);
    return means->built_in || (!is_call && (means->style || means->colour));
}

// Returns false for a name that the language knows as well, or better.
static bool lower_own_name(binder *b, const syntax *s, value *v) {
    lowering *l = &b->lowering;
    const book_meaning *own = own_meaning(b, s->name);
    const meaning *means = s->name->meaning;
    const book_option *option = l->frame->option;
    bool is_call = s->kind == SYNTAX_CALL;
    global *declared = option ? declared_for(b, s->name, option->form) : NULL;
    bool is_wanted =
        declared || (option && !is_call && word_place(option->form->words, s->name->text) >= 0);
    book_target target;
    if (!is_wanted && !is_call && find_target(b, s, &target)) {
        *v = read_target(b, s, target);
    } else if (!is_wanted && means->global && means->global->kind == GLOBAL_OWN) {
        FAULT(b, s->place,
              means->global->own->kind == OWN_TASK
                  ? "%s is a task, which has no value; call it on a line of its own"
                  : "%s is no function, so it takes no arguments",
              s->name->text);
        *v = bad_value(l);
    } else if (!is_wanted && means_a_value(means, is_call)) {
        return false;
    } else {
        declared = is_call && !declared ? declared_for(b, s->name, NULL) : declared;
        if (is_call ? !declared : !is_wanted && !means->global && !own->declared && !own->is_word)
            return false;
        *v = is_call ? called_name(b, declared, s) : name_value(b, s->name, false);
    }
    return true;
}

value walk_book_value(lowering *l, const syntax *s) {
    binder *b = binder_of(l);
    if (l->frame->is_library || l->depth >= SPELL_MAX_DEPTH || l->reading->stopped)
        return walk_value(l, s);
    if (s->kind == SYNTAX_STRING)
        return name_value(b, s->name, true);
    if (s->kind != SYNTAX_CALL && (s->kind != SYNTAX_NAME || find_local(l, s)))
        return walk_value(l, s);
    value v = {0};
    l->depth++;
    bool is_own = lower_own_name(b, s, &v);
    l->depth--;
    return is_own ? v : walk_value(l, s);
}
