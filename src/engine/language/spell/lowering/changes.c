// What changes a body in flight: assigning to a quantity, `ease`, `attach`, `follow` and `detach`.
#include "language/spell/lowering/lowering.h"

#include "basics/count.h"
#include "shared/quantity.h"

#include <stdio.h>

typedef struct {
    const char *name;
    unsigned first; // QUANTITY_; a point also has the next
    value_kind kind;
    int part; // for one that is a part of a point: from 1
} quantity;

static const quantity quantities[] = {
    {"angle", QUANTITY_ANGLE, IS_NUMBER, 0},
    {"speed", QUANTITY_SPEED, IS_NUMBER, 0},
    {"velocity", QUANTITY_VELOCITY_X, IS_POINT, 0},
    {"position", QUANTITY_X, IS_POINT, 0},
    {"x", QUANTITY_X, IS_NUMBER, 1},
    {"y", QUANTITY_X, IS_NUMBER, 2},
    {"scale", QUANTITY_SCALE, IS_NUMBER, 0},
    {"opacity", QUANTITY_OPACITY, IS_NUMBER, 0},
    {"laser_length", QUANTITY_LASER_LENGTH, IS_NUMBER, 0},
    {"laser_width", QUANTITY_LASER_WIDTH, IS_NUMBER, 0},
    {"style", QUANTITY_STYLE, IS_STYLE, 0},
    {"colour", QUANTITY_COLOUR, IS_COLOUR, 0},
    {"color", QUANTITY_COLOUR, IS_COLOUR, 0},
};

static const syntax *name_in(const syntax *target) {
    return target->kind == SYNTAX_MEMBER ? target->left : target;
}

// Its name is NULL if the target is none, or something of the file's hides it.
static quantity find_quantity(lowering *l, const syntax *target) {
    const syntax *named = name_in(target);
    if (named->kind != SYNTAX_NAME || find_local(l, named) || find_global(l, named->name))
        return (quantity){0};
    for (int i = 0; i < COUNT_OF(quantities); i++) {
        quantity found = quantities[i];
        if (!symbol_is(named->name, found.name))
            continue;
        if (named == target)
            return found;
        int part = symbol_is(target->name, "x") ? 1 : symbol_is(target->name, "y") ? 2 : 0;
        if (found.kind == IS_POINT && part)
            return (quantity){found.name, found.first, IS_NUMBER, part};
    }
    return (quantity){0};
}

// For `is_by` the value is added to the quantity. A velocity needs both of its parts.
static void set_goals(lowering *l, tree_node *change, quantity which, value v, bool is_by) {
    tree_value_type type = is_by ? VALUE_RELATIVE : VALUE_ABSOLUTE;
    if (which.first == QUANTITY_VELOCITY_X)
        change->goals[0] = change->goals[1] = (tree_value){VALUE_RELATIVE, number_term(l, 0)};
    change->goals[which.part == 2] = (tree_value){type, v.x};
    if (which.kind == IS_POINT)
        change->goals[1] = (tree_value){type, v.y};
    if (which.first == QUANTITY_ANGLE)
        change->goals[0] = is_by ? (tree_value){VALUE_SEQUENCE, v.x} : direction_of(l, v.x);
    if (which.first == QUANTITY_SPEED && !is_by)
        change->goals[0] = speed_of(l, v.x);
    change->quantity = which.first;
    change->styles = which.kind == IS_STYLE ? v.styles : 0;
}

// `mark` is that of an assignment. The machine adds for less than it costs to read the quantity.
static tree_node *lower_change(lowering *l, quantity which, const syntax *target, token_kind mark,
                               const syntax *goal) {
    bool is_by =
        (mark == TOKEN_ADD_TO || mark == TOKEN_SUBTRACT_FROM) && which.first < EASED_QUANTITIES;
    value v = lower_value(l, goal);
    if (mark != TOKEN_ASSIGN && !is_by)
        v = apply_operator(l, mark, lower_value(l, target), v,
                           source_span(target->place, goal->place));
    v = of_kind(l, v, which.kind, goal->place);
    if (is_by && mark == TOKEN_SUBTRACT_FROM)
        v = apply_operator(l, TOKEN_TIMES, v, value_of(l, IS_NUMBER, number_term(l, -1)),
                           goal->place);
    tree_node *change = new_node(l, NODE_CHANGE);
    set_goals(l, change, which, v, is_by);
    return change;
}

bool lower_quantity_assignment(lowering *l, const syntax *s) {
    quantity which = find_quantity(l, s->left);
    if (which.name && l->frame->is_function)
        COMPLAIN(l, s->left->place, "a function only calculates; to change %s, declare a pattern",
                 which.name);
    else if (which.name)
        append_node(l, lower_change(l, which, s->left, s->op, s->right));
    return which.name != NULL;
}

static unsigned find_curve(lowering *l, const syntax *named) {
    static const char *const families[] = {
        [CURVE_QUAD] = "quad", [CURVE_CUBIC] = "cubic", [CURVE_QUART] = "quart",
        [CURVE_SINE] = "sine", [CURVE_CIRC] = "circ",   [CURVE_BACK] = "back"};
    static const char *const forms[] = {"", "in_", "out_", "in_out_"};
    if (named->kind != SYNTAX_NAME) {
        COMPLAIN(l, named->place, "expected the name of a curve, such as out_cubic");
        return CURVE_LINEAR;
    }
    text_nearest nearest = {.written = named->name->text};
    text_offer(&nearest, "linear");
    for (unsigned family = CURVE_QUAD; family <= CURVE_BACK; family++)
        for (unsigned form = 1; form < COUNT_OF(forms); form++) {
            char name[32];
            snprintf(name, sizeof name, "%s%s", forms[form], families[family]);
            if (symbol_is(named->name, name))
                return family | form * CURVE_IN;
            text_offer(&nearest, symbol_named(l->reading, name)->text);
        }
    if (!symbol_is(named->name, "linear"))
        refuse_unknown(l->reading, named->place, "curve", &nearest);
    return CURVE_LINEAR;
}

static bool is_phrase(const syntax *item, const char *word) {
    return item && item->kind == SYNTAX_OPTION && symbol_is(item->name, word);
}

static void refuse_quantity(lowering *l, const syntax *target) {
    const syntax *named = name_in(target);
    if (target->kind != SYNTAX_NAME || find_local(l, named) || find_global(l, named->name)) {
        COMPLAIN(l, target->place, "only a quantity of the body, such as speed, can be eased");
        return;
    }
    text_nearest nearest = {.written = named->name->text};
    for (int i = 0; i < COUNT_OF(quantities) && quantities[i].first < EASED_QUANTITIES; i++)
        text_offer(&nearest, quantities[i].name);
    refuse_unknown(l->reading, target->place, "quantity", &nearest);
}

bool read_ease(lowering *l, const syntax *s, ease_phrase *ease) {
    const syntax *target = s->items, *goal = target ? target->next : NULL;
    const syntax *term = goal ? goal->next : NULL, *curve = term ? term->next : NULL;
    token_kind mark = is_phrase(goal, "+=")   ? TOKEN_ADD_TO
                      : is_phrase(goal, "-=") ? TOKEN_SUBTRACT_FROM
                                              : TOKEN_ASSIGN;
    if ((mark == TOKEN_ASSIGN && !is_phrase(goal, "to")) || !is_phrase(term, "over") ||
        (curve && (!is_phrase(curve, "by") || curve->next))) {
        COMPLAIN(l, s->place, "write ease QUANTITY to VALUE over TICKS, and perhaps by CURVE");
        return false;
    }
    *ease = (ease_phrase){target, goal->left, term->left, mark,
                          curve ? find_curve(l, curve->left) : CURVE_LINEAR};
    return true;
}

void lower_ease(lowering *l, const syntax *s) {
    ease_phrase ease;
    if (!read_ease(l, s, &ease))
        return;
    quantity which = find_quantity(l, ease.target);
    if (!which.name) {
        refuse_quantity(l, ease.target);
    } else if (which.first >= EASED_QUANTITIES) {
        COMPLAIN(l, ease.target->place, "%s changes only at once; write %s = ...", which.name,
                 which.name);
    } else {
        tree_node *change = lower_change(l, which, ease.target, ease.mark, ease.goal);
        change->count = lower_number(l, ease.term);
        change->curve = ease.curve;
        append_node(l, change);
    }
}

void lower_attach(lowering *l, const syntax *s) {
    const syntax *anchor = s->items;
    bool is_name = anchor->kind == SYNTAX_NAME;
    bool to_parent = is_name && symbol_is(anchor->name, "parent");
    if (!to_parent && !(is_name && symbol_is(anchor->name, "emitter")))
        COMPLAIN(l, anchor->place, "write attach emitter, or attach parent");
    add_node(l, NODE_ATTACH)->to_parent = to_parent;
    l->document->attaches = true;
}

void lower_detach(lowering *l, const syntax *s) {
    (void)s;
    add_node(l, NODE_DETACH);
}

// What the point needs worked out first runs again in each tick too, so it goes inside the node.
void lower_follow(lowering *l, const syntax *s) {
    tree_node *path = add_node(l, NODE_FOLLOW);
    block_mark mark = open_block(l, path);
    value point = of_kind(l, lower_value(l, s->items), IS_POINT, s->items->place);
    close_block(l, mark);
    path->goals[0].expr = point.x;
    path->goals[1].expr = point.y;
}
