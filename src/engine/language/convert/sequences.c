// The last direction and the last speed of a thread.
#include "language/convert/converter.h"

enum {
    SHORT_SIZE = 5, // of a formula that is better repeated than named
    LONG_SIZE = 24, // the same, as steps add up
    MOST_DEPTH = 64,
};

const char *const sequence_stems[SEQUENCES] = {"heading", "pace"};

// What a `sequence` gives when there is nothing to go on from.
static const formula *fallback(workshop *w, sequence_kind kind) {
    return kind == OF_DIRECTION ? aim_formula(w) : number_formula(w, 1);
}

const formula *value_formula(const writer *at, sequence_kind kind, tree_value value,
                             const meanings *names) {
    workshop *w = at->c->w;
    const sequence *s = &at->sequences[kind];
    const formula *given = formula_of(w, value.expr, names);
    double up = kind == OF_SPEED ? 0 : at->c->document->horizontal ? -180 : -90;
    if (!given || (value.type == VALUE_SEQUENCE && s->is_set && is_number(s->is_set, 0)))
        return fallback(w, kind);
    switch (value.type) {
    case VALUE_AIM: return sum_of(w, aim_formula(w), given);
    case VALUE_ABSOLUTE:
        return up == 0 && !given->is_sum ? given : sum_of(w, given, number_formula(w, up));
    case VALUE_RELATIVE: return sum_of(w, kind == OF_SPEED ? own_speed(w) : own_angle(w), given);
    default:
        given = sum_of(w, s->last, given);
        return s->is_set ? choice_formula(w, s->is_set, given, fallback(w, kind)) : given;
    }
}

void assign(writer *at, const formula *variable, const formula *value) {
    workshop *w = at->c->w;
    const formula *change = sum_with(w, value, -1, variable);
    statement made = {SAY_ASSIGN, " = ", variable, .value = value};
    if (is_number(change, 0))
        return;
    if (!formula_names(change, variable->name)) {
        bool falls = starts_with_minus(change);
        made.word = falls ? " -= " : " += ";
        made.value = falls ? sum_with(w, variable, -1, value) : change;
    }
    variable->name->is_assigned = true;
    say(at, made);
}

static const formula *new_variable(writer *at, const char *stem, const formula *value) {
    const formula *made = new_local(at->c->w, stem, any_span());
    say(at, (statement){SAY_DECLARE, .subject = made, .value = value});
    return made;
}

static void send_home(writer *at, sequence_kind kind, const formula *value) {
    sequence *s = &at->sequences[kind];
    if (s->home)
        assign(at, s->home, value);
    else
        s->home = new_variable(at, sequence_stems[kind], value);
    s->last = s->home;
}

// Makes it the last value, in a variable if it could not be written again where it is needed.
void keep_sequence(writer *at, sequence_kind kind, const formula *value, certainty after) {
    sequence *s = &at->sequences[kind];
    bool goes_on = value->newest > 0 && value->newest == s->last->newest;
    bool is_hard = (value->traits & IS_RANDOM) || value->condition ||
                   value->size > (goes_on ? LONG_SIZE : SHORT_SIZE);
    s->last = value;
    s->is_set = NULL;
    if (((after.may & CONTINUES) && (is_hard || s->stays_home)) ||
        ((after.may & CONTINUES_LATER) && (value->traits & IS_FLEETING)))
        send_home(at, kind, value);
}

meanings meanings_inside(converter *c, const tree_node *call, const meanings *names) {
    meanings inside = *names;
    for (int i = 0; i < TREE_MAX_PARAMETERS && call->kind == NODE_REFERENCE; i++)
        inside.of[i] = i < call->parameter_count ? formula_of(c->w, call->parameters[i], names)
                                                 : number_formula(c->w, 1);
    return inside;
}

// The first command that touches the sequence, and the meanings there.
static const tree_node *first_touch(converter *c, sequence_kind kind, const tree_node *node,
                                    meanings *names, bool *is_late) {
    for (int depth = 0; node && depth < MOST_DEPTH; depth++) {
        if (node->kind == NODE_REFERENCE) {
            *names = meanings_inside(c, node, names);
            node = node->target;
        }
        if (node->kind != NODE_ACTION && node->kind != NODE_REPEAT)
            return node;
        if (node->kind == NODE_REPEAT)
            names->of[LOOP_INDEX] = number_formula(c->w, 0);
        for (node = node->first_child;
             node && !(c->habits[node->index].sequences[kind].may & TOUCHES);
             node = node->next_sibling)
            *is_late |= c->habits[node->index].does.may & WAITS;
    }
    return NULL;
}

// What the node surely adds to the sequence before all else, if that is known now; or NULL.
const formula *first_step(converter *c, sequence_kind kind, const tree_node *node,
                          const meanings *names, bool *is_late) {
    meanings inside = *names;
    const tree_node *fire = first_touch(c, kind, node, &inside, is_late);
    if (!fire || fire->kind != NODE_FIRE)
        return NULL;
    tree_value value = sequence_value(fire, kind);
    if (!value.expr) {
        inside = meanings_inside(c, fire->first_child, &inside);
        value = sequence_value(resolved_node(fire->first_child), kind);
    }
    const formula *step = formula_of(c->w, value.expr, &inside);
    return value.type == VALUE_SEQUENCE && is_steady(step) ? step : NULL;
}

// The first `sequence` of a thread ignores its value. Starting one step back has the same effect.
// Returns whether the sequence is now surely set.
bool presume_sequence(writer *at, sequence_kind kind, const tree_node *node,
                      const meanings *names) {
    sequence *s = &at->sequences[kind];
    bool is_late = false;
    const formula *step = s->is_set && is_number(s->is_set, 0)
                              ? first_step(at->c, kind, node, names, &is_late)
                              : NULL;
    if (step && !(is_late && kind == OF_DIRECTION)) {
        s->last = sum_with(at->c->w, fallback(at->c->w, kind), -1, step);
        s->is_set = NULL;
    }
    return !s->is_set;
}

housing house_sequence(writer *at, sequence_kind kind, const formula *lead) {
    workshop *w = at->c->w;
    sequence *s = &at->sequences[kind];
    lead = lead && !s->is_set ? lead : number_formula(w, 0);
    send_home(at, kind, sum_of(w, s->last, lead));
    s->last = sum_with(w, s->home, -1, lead);
    if (s->is_set)
        s->is_set = new_variable(at, "has_fired",
                                 is_number(s->is_set, 0) ? word_formula(w, "false", any_span(), 0)
                                                         : s->is_set);
    return (housing){s->home, lead, s->is_set};
}

void store_sequence(writer *at, sequence_kind kind, housing in) {
    workshop *w = at->c->w;
    sequence *s = &at->sequences[kind];
    const formula *value = sum_of(w, s->last, in.lead);
    assign(at, in.value, kind == OF_DIRECTION ? without_whole_turns(w, value) : value);
    if (in.is_set && s->is_set != in.is_set)
        assign(at, in.is_set, s->is_set ? s->is_set : word_formula(w, "true", any_span(), 0));
}
