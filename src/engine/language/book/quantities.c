// The host's readings and the book's variables: reading, assigning and easing them.
#include "language/book/binder.h"

#include <stdio.h>

static value_kind kind_of_reading(const ergo_reading *read) {
    return read->kind == ERGO_POINT ? IS_POINT : read->kind == ERGO_COLOUR ? IS_COLOUR : IS_NUMBER;
}

// Whether the script in hand is a pattern, or a bullet in one, that is written in an actor's.
static bool is_in_starter(const binder *b) {
    const frame *script = b->lowering.script;
    while (script && script != b->starter)
        script = script->outer;
    return script != NULL;
}

static bool is_in_options(const binder *b) {
    return b->starter && b->is_firing && b->lowering.script->outer == b->starter &&
           !b->lowering.at_load;
}

// A reading hides a built-in name from an actor and from the options of its `fire`, but not from a
// pattern or a bullet. In those options the course and the age are the actor's too.
bool find_target(binder *b, const syntax *named, book_target *target) {
    const ergo_reading *read = own_meaning(b, named->name)->reading;
    const meaning *means = named->name->meaning;
    const global *declared = means->global;
    if (declared && declared->kind == GLOBAL_OWN && declared->own->kind == OWN_VARIABLE) {
        *target = (book_target){.variable = declared->own->index,
                                .is_point = declared->own->value.kind == IS_POINT};
        return true;
    }
    if (declared && declared->kind != GLOBAL_PATTERN && declared->kind != GLOBAL_EFFECT)
        return false;
    *target = (book_target){read ? 1 + (int)(read - b->desc->readings) : 0, -1,
                            .is_point = read && read->kind == ERGO_POINT};
    if (is_for_actors(b) || !(means->built_in || means->style || means->colour))
        return read != NULL;
    return is_in_options(b) &&
           (read || word_place("angle speed velocity age", named->name->text) >= 0);
}

static value value_in_actor(binder *b, const syntax *named, book_target target) {
    lowering *l = &b->lowering;
    if (target.variable >= 0)
        return named->name->meaning->global->own->value;
    if (!target.reading)
        return library_value(l, named);
    int first = 2 * (target.reading - 1);
    value v = value_of(l, kind_of_reading(&b->desc->readings[target.reading - 1]),
                       leaf_term(l, EXPR_READING, first));
    v.y = target.is_point ? leaf_term(l, EXPR_READING, first + 1) : v.y;
    return v;
}

// A pattern that is written in an actor gets a copy, as if it were a local of the actor's.
value read_target(binder *b, const syntax *named, book_target target) {
    lowering *l = &b->lowering;
    if (l->at_load) {
        FAULT(b, named->place, "%s changes, so a constant or a first value cannot use it",
              named->name->text);
        return bad_value(l);
    }
    if (is_for_actors(b))
        return value_in_actor(b, named, target);
    if (!is_in_starter(b)) {
        FAULT(b, named->place, "a pattern or a bullet cannot read %s; pass it as an argument",
              named->name->text);
        return bad_value(l);
    }
    char name[SPELL_MAX_NAME_BYTES + 2];
    snprintf(name, sizeof name, " %s", named->name->text);
    binding *outside = TAKE(l->reading, binding);
    *outside = (binding){symbol_named(l->reading, name), value_in_actor(b, named, target),
                         .frame = b->starter};
    return seen_from(l, l->script, outside, named->place)->value;
}

static void give_parts(binder *b, order_draft *draft, value v, const tree_expr *term) {
    bool has_two = v.kind == IS_POINT;
    if (has_two || term)
        give(b, draft, v.x);
    if (has_two && term)
        give(b, draft, v.y);
    finish_order(b, draft, term ? term : has_two ? v.y : v.x);
}

// `change.term` is NULL for an assignment.
static void lower_change(binder *b, book_target target, ease_phrase change) {
    lowering *l = &b->lowering;
    const syntax *s = change.target;
    value old = lower_value(l, s), v = lower_value(l, change.goal);
    if (change.mark != TOKEN_ASSIGN)
        v = apply_operator(l, change.mark, old, v, source_span(s->place, change.goal->place));
    if (old.kind == IS_COLOUR && change.term)
        FAULT(b, s->place, "a colour changes only at once");
    if (old.kind == IS_BAD)
        return;
    v = of_kind(l, v, old.kind, change.goal->place);
    target.parts = old.kind == IS_POINT                                  ? 3
                   : s->kind == SYNTAX_MEMBER && symbol_is(s->name, "y") ? 2
                                                                         : 1;
    order_draft draft = {.order = {change.term ? ORDER_EASE : ORDER_ASSIGN, .target = target,
                                   .curve = change.curve}};
    give_parts(b, &draft, v, change.term ? lower_number(l, change.term) : NULL);
}

bool lower_target_change(binder *b, const syntax *s) {
    lowering *l = &b->lowering;
    const syntax *changed = s->kind == SYNTAX_ASSIGN ? s->left : s->items;
    const syntax *named = changed && changed->kind == SYNTAX_MEMBER ? changed->left : changed;
    book_target target;
    if (!named || named->kind != SYNTAX_NAME || find_local(l, named) ||
        !find_target(b, named, &target) || (!is_for_actors(b) && named->name->meaning->built_in))
        return false;
    ease_phrase change = {s->left, s->right, .mark = s->op};
    if (l->frame->is_function)
        FAULT(b, named->place, "a function only calculates; to change %s, declare a task",
              named->name->text);
    else if (!is_for_actors(b))
        FAULT(b, named->place, "a pattern cannot change %s", named->name->text);
    else if (target.reading && !b->desc->readings[target.reading - 1].settable)
        FAULT(b, named->place, "%s can only be read", named->name->text);
    else if (s->kind == SYNTAX_ASSIGN || read_ease(l, s, &change))
        lower_change(b, target, change);
    return true;
}

static value first_value(binder *b, const syntax *s) {
    global constant = {.kind = GLOBAL_CONSTANT, .declaration = s};
    value v = constant_value(&b->lowering, &constant);
    if (v.kind >= IS_STYLE)
        FAULT(b, s->left->place, "a var cannot hold %s; write const", kind_words(v.kind));
    else if ((term_needs(v.x) | term_needs(v.y)) & NEEDS_FIELD)
        FAULT(b, s->left->place, "a first value can use only constants and rank");
    else if (b->variable_numbers + 1 + (v.kind == IS_POINT) > ERGO_MAX_BOOK_VARIABLES)
        FAULT(b, s->place, "the vars at the top of a book's files can hold %d numbers",
              ERGO_MAX_BOOK_VARIABLES);
    else
        return v;
    return bad_value(&b->lowering);
}

// Gives each variable its kind and its numbers, and returns the routine that assigns them all.
tree_node *lower_first_values(binder *b) {
    lowering *l = &b->lowering;
    tree_node *routine = new_node(l, NODE_ACTION);
    block_mark mark = open_block(l, routine);
    for (global *each = b->own_globals; each && spend(l, 1); each = each->own->next) {
        if (each->own->kind != OWN_VARIABLE)
            continue;
        l->place = each->declaration->place;
        value v = each->own->value = first_value(b, each->declaration);
        if (v.kind == IS_BAD)
            continue;
        bool is_point = v.kind == IS_POINT;
        int first = each->own->index = b->variable_numbers;
        b->variable_numbers += 1 + is_point;
        each->own->value.x = leaf_term(l, EXPR_SETTING, first);
        each->own->value.y = leaf_term(l, EXPR_SETTING, first + is_point);
        order_draft draft = {
            .order = {ORDER_ASSIGN, .target = {0, first, is_point ? 3 : 1, is_point}}};
        give_parts(b, &draft, v, NULL);
    }
    close_block(l, mark);
    return routine;
}
