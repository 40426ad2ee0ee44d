// The value of one of a host's options: a constant in its order, or a gap and the nodes to fill it.
#include "language/book/binder.h"

#include <stdlib.h>

enum {
    MOST_ITEMS = 4096
};

static bool is_known(value v) {
    return v.x->op == EXPR_NUMBER && v.y->op == EXPR_NUMBER;
}

// ERGO_ABSENT if the option takes none such.
static ergo_kind kind_for(const ergo_option *option, value_kind kind) {
    unsigned wanted = kind == IS_NUMBER ? (option->kinds & ERGO_NUMBER ? ERGO_NUMBER : ERGO_COLOUR)
                      : kind == IS_COLOUR ? ERGO_COLOUR
                      : kind == IS_POINT  ? ERGO_POINT
                      : kind == IS_STYLE  ? ERGO_STYLE
                                          : 0;
    return (ergo_kind)(option->kinds & wanted);
}

static void check_bounds(binder *b, const book_option *option, double number, source_place place) {
    const ergo_option *form = option->form;
    if ((form->low != 0 || form->high != 0) && (number < form->low || number > form->high))
        FAULT(b, place, "%s must be from %.10g to %.10g", option->name, form->low, form->high);
}

// A style that has passed through an argument may have been meant as its namesake.
static ergo_value constant_for(binder *b, const book_option *option, value v, source_place place) {
    ergo_value made = {kind_for(option->form, v.kind), .x = v.x->number};
    if (v.kind == IS_STYLE && !made.kind && made.x >= 1) {
        ergo_style style = (ergo_style)made.x;
        const char *name =
            style < ERGO_BUILT_IN_STYLES ? traits_style_name(style) : b->book->styles.of[style];
        v = name_value(b, symbol_named(b->lowering.reading, name), false);
    }
    if (v.kind == IS_NAME)
        return resolve_name(b, option, name_numbered(b, v.x->number), place);
    made.y = made.kind == ERGO_POINT ? v.y->number : 0;
    if (!made.kind && v.kind != IS_BAD)
        refuse_for_option(b, option, place, kind_words(v.kind));
    if (made.kind & (ERGO_NUMBER | ERGO_POINT))
        check_bounds(b, option, made.x, place);
    if (made.kind == ERGO_POINT)
        check_bounds(b, option, made.y, place);
    made.index = book_index_of(made.kind, made.x);
    return made;
}

// An unknown name is a slip for one of those that the option takes.
static value lower_for_option(binder *b, const book_option *option, const syntax *s) {
    lowering *l = &b->lowering;
    const meaning *means = s->kind == SYNTAX_NAME ? meaning_of(l, s->name) : NULL;
    bool takes_names =
        option->form->words || (option->form->kinds & (ERGO_ROUTINE | ERGO_PATTERN | ERGO_EFFECT));
    if (means && takes_names && !(option->form->kinds & (ERGO_NUMBER | ERGO_POINT)) &&
        !find_local(l, s) && !means->global && !means->style && !means->colour)
        return name_value(b, s->name, false);
    l->frame->option = option;
    l->colour = option->form->kinds == ERGO_COLOUR ? s : NULL;
    value v = lower_value(l, s);
    l->frame->option = NULL;
    return v;
}

static ergo_value item_for(binder *b, const book_option *option, value v, source_place place) {
    if (is_known(v) && v.kind != IS_LIST)
        return constant_for(b, option, v, place);
    if (v.kind != IS_BAD)
        FAULT(b, place, "a list holds only constants");
    return (ergo_value){0};
}

// One that is written in place may be empty, and of several kinds.
static ergo_value list_for(binder *b, const book_option *option, const syntax *s, value list) {
    lowering *l = &b->lowering;
    const syntax *written = list.kind == IS_LIST ? NULL : s->items;
    int count = list.kind == IS_LIST ? list.list->x.length : 0;
    EACH (item, written)
        count++;
    if (count > MOST_ITEMS)
        FAULT(b, s->place, "a list has up to %d elements", MOST_ITEMS);
    ergo_value *items = count <= MOST_ITEMS ? keep(b, NULL, (size_t)count * sizeof *items) : NULL;
    for (int i = 0; items && i < count && spend(l, 1); i++) {
        value v = written ? lower_for_option(b, option, written)
                          : list_element(l, list, number_term(l, i));
        items[i] = item_for(b, option, v, written ? written->place : s->place);
        written = written ? written->next : NULL;
    }
    int index = add_part(b, PARTS_LIST, "", s->place);
    part_at(b, PARTS_LIST, index)->items = items;
    part_at(b, PARTS_LIST, index)->item_count = count;
    return (ergo_value){ERGO_LIST, .index = index};
}

static int by_name(const void *first, const void *second) {
    return ((const book_choice *)first)->name - ((const book_choice *)second)->name;
}

static book_choice *list_names(const name_choice *set, book_choice *choices) {
    if (!set->first) {
        choices->name = set->number;
        return choices + 1;
    }
    return list_names(set->second, list_names(set->first, choices));
}

static book_gap choice_for(binder *b, const book_option *option, const name_choice *names,
                           source_place place) {
    book_choice *choices = keep(b, NULL, (size_t)names->count * sizeof *choices);
    if (!choices)
        return (book_gap){0};
    list_names(names, choices);
    for (int i = 0; i < names->count && spend(&b->lowering, 2); i++)
        choices[i].value = resolve_name(b, option, name_numbered(b, choices[i].name), place);
    qsort(choices, (size_t)names->count, sizeof *choices, by_name);
    return (book_gap){.choices = choices, .choice_count = names->count};
}

static void leave_gap(binder *b, order_draft *draft, int place, const book_option *option, value v,
                      source_place where) {
    book_gap gap = v.kind == IS_NAME ? choice_for(b, option, v.names, where) : (book_gap){0};
    gap.value = place;
    draft->gaps[draft->order.gap_count++] = gap;
    draft->values[place].kind = kind_for(option->form, v.kind);
    if (!draft->values[place].kind && v.kind != IS_NAME && v.kind != IS_BAD)
        refuse_for_option(b, option, where, kind_words(v.kind));
    give(b, draft, v.x);
    if (v.kind == IS_POINT)
        give(b, draft, v.y);
}

// The declaration that `name(...)` stands for, also where the name is an argument or a constant.
static global *callee_of(binder *b, const book_option *option, const syntax *s) {
    lowering *l = &b->lowering;
    if (s->kind != SYNTAX_CALL && s->kind != SYNTAX_NAME)
        return NULL;
    const binding *local = find_local(l, s);
    global *declared = local ? NULL : declared_for(b, s->name, option->form);
    global *constant = local || declared ? NULL : find_global(l, s->name);
    value v = local                                           ? local->value
              : constant && constant->kind == GLOBAL_CONSTANT ? constant_value(l, constant)
                                                              : (value){0};
    const book_name *name = v.kind == IS_NAME && is_known(v) ? name_numbered(b, v.x->number) : NULL;
    if (name && !name->called && !name->is_text)
        return declared_for(b, name->name, option->form);
    if (local && s->kind == SYNTAX_CALL && v.kind == IS_NAME)
        FAULT(b, s->place, "%s is chosen as the script runs or has its arguments, so it takes none",
              s->name->text);
    return declared;
}

static void lower_callee(binder *b, order_draft *draft, int place, global *callee,
                         const syntax *s) {
    value arguments[MOST_ARGUMENTS];
    tree_node passed = {0};
    if (s->items)
        lower_arguments(&b->lowering, callee->declaration, s, arguments);
    draft->values[place] = resolve_call(b, callee, s->items ? arguments : NULL, s->place, &passed);
    give_arguments(b, draft, place, &passed);
    note_routine(b, draft->values[place]);
}

static bool is_unchecked(lowering *l, const syntax *s) {
    const binding *local = s->kind == SYNTAX_CALL ? find_local(l, s) : NULL;
    return local && local->value.kind == IS_BAD;
}

void lower_option(binder *b, order_draft *draft, int place, const book_option *option,
                  const syntax *s) {
    lowering *l = &b->lowering;
    bool takes_list = option->form->kinds & ERGO_LIST;
    global *callee = callee_of(b, option, s);
    if (callee) {
        lower_callee(b, draft, place, callee, s);
        return;
    }
    bool is_list = takes_list && s->kind == SYNTAX_LIST;
    value v = is_list || is_unchecked(l, s) ? bad_value(l) : lower_for_option(b, option, s);
    if (is_list || (takes_list && v.kind == IS_LIST))
        draft->values[place] = list_for(b, option, s, v);
    else if (is_known(v))
        draft->values[place] = constant_for(b, option, v, s->place);
    else
        leave_gap(b, draft, place, option, v, s->place);
}
