// changeDirection, changeSpeed accel and the changes of look, as eases.
#include "language/convert/converter.h"

#include "shared/ease.h"

#include <math.h>

static const double LARGEST_GAIN = 900;

static const char *const SECOND_VELOCITY =
    "<accel> drives a second velocity, and the direction, the speed or another <accel> is used "
    "alongside it; here there is only one";

static void say_ease(writer *at, const char *what, const formula *value, const formula *term) {
    say(at, (statement){SAY_EASE, what, .value = value, .ticks = at_least_one(at->c->w, term)});
}

static void note_ramp(writer *at, double ticks) {
    at->busy_ticks = fmax(at->busy_ticks, ticks);
    at->ramping = spans_joined(at->ramping, (span){at->now.low, at->now.high + ticks, false});
}

void lose_track(writer *at, habits of_skipped) {
    if (of_skipped.does.may & WAITS)
        at->now.high = INFINITY;
    if (of_skipped.does.may & STEERS)
        note_ramp(at, INFINITY);
    if (of_skipped.does.may & DRIFTS)
        at->drift[0] = at->drift[1] = NULL;
}

static const formula *axis_change(writer *at, tree_value axis, const formula **drift,
                                  const formula *term, const context *in) {
    workshop *w = at->c->w;
    const formula *change = axis.expr ? formula_of(w, axis.expr, &in->names) : number_formula(w, 0);
    if (axis.type == VALUE_SEQUENCE)
        change = operation(w, EXPR_MULTIPLY, change, term);
    if (!*drift || !axis.expr)
        return change;
    if (!is_steady(change) && (in->after.does.may & DRIFTS))
        change = named(at, "push", change);
    change = axis.type == VALUE_ABSOLUTE ? sum_with(w, change, -1, *drift) : change;
    *drift = sum_of(w, *drift, change);
    return change;
}

// While nothing else looks at the body's course, the sum of the two velocities is all that shows.
static void convert_accel(writer *at, const tree_node *node, const formula *term,
                          const context *in) {
    workshop *w = at->c->w;
    if (!node->horizontal.expr && !node->vertical.expr)
        return;
    if (!at->drift[0] || at->busy_ticks > 0 ||
        (in->after.does.may & (TURNS | CHANGES_SPEED | READS_COURSE)))
        warn_at(at->c, node->line, SECOND_VELOCITY);
    const formula *across = axis_change(at, node->horizontal, &at->drift[0], term, in);
    const formula *down = axis_change(at, node->vertical, &at->drift[1], term, in);
    say_ease(at, "velocity += ",
             at->c->document->horizontal
                 ? call_formula(w, "", down, operation(w, EXPR_NEGATE, across, NULL))
                 : call_formula(w, "", across, down),
             term);
}

static void convert_change(writer *at, const tree_node *node, sequence_kind kind,
                           const formula *term, const context *in) {
    workshop *w = at->c->w;
    tree_value value = sequence_value(node, kind);
    const formula *given = formula_of(w, value.expr, &in->names);
    bool is_angle = kind == OF_DIRECTION;
    const formula *change =
        value.type == VALUE_SEQUENCE ? operation(w, EXPR_MULTIPLY, given, term) : NULL;
    if (!change) {
        certainty after = in->after.sequences[kind];
        keep_sequence(at, kind, value_formula(at, kind, value, &in->names), after);
        bool is_short = !is_angle || (given->range.low > -180 && given->range.high < 180);
        change =
            value.type == VALUE_RELATIVE && is_short && !(after.may & CONTINUES) ? given : NULL;
    }
    if (change && starts_with_minus(change))
        say_ease(at, is_angle ? "angle -= " : "speed -= ",
                 sum_with(w, number_formula(w, 0), -1, change), term);
    else if (change)
        say_ease(at, is_angle ? "angle += " : "speed += ", change, term);
    else
        say_ease(at, is_angle ? "angle to " : "speed to ", at->sequences[kind].last, term);
}

// An ease's goal is clamped, which would slow all of it, and a ramp's speed only once it is there.
// A bullet that fast has left any field, so the ease can stop short.
static const formula *within_top_speed(writer *at, const tree_node *node, const formula *term,
                                       const context *in) {
    const formula *gain = formula_of(at->c->w, node->speed.expr, &in->names);
    double most = fmax(fabs(gain->range.low), fabs(gain->range.high));
    if (!(most * term->range.high > LARGEST_GAIN) ||
        (isinf(most) && term->range.high < LARGEST_GAIN))
        return term;
    if (gain->kind == FORMULA_NUMBER && term->kind == FORMULA_NUMBER && most < LARGEST_GAIN)
        return number_formula(at->c->w, floor(LARGEST_GAIN / most));
    warn_at(at->c, node->line,
            "if this gains more than 1,000 pixels a tick in all, it does so more slowly here");
    return term;
}

void convert_ramp(writer *at, const tree_node *node, const context *in) {
    workshop *w = at->c->w;
    const formula *term = formula_of(w, node->count, &in->names);
    bool gains = node->direction.type == VALUE_SEQUENCE || node->speed.type == VALUE_SEQUENCE ||
                 node->horizontal.type == VALUE_SEQUENCE || node->vertical.type == VALUE_SEQUENCE;
    if (term->range.high >= 2)
        give_up_lag(at, node);
    term = gains ? whole_part(w, term) : term;
    if (node->speed.type == VALUE_SEQUENCE)
        term = within_top_speed(at, node, term, in);
    if (gains && (term->size > 1 || !is_steady(term)))
        term = named(at, "ticks", term);
    if (node->kind == NODE_ACCEL)
        convert_accel(at, node, term, in);
    else
        convert_change(at, node, node->kind == NODE_CHANGE_SPEED ? OF_SPEED : OF_DIRECTION, term,
                       in);
    note_ramp(at, fmax(floor(term->range.high), 1));
}

void convert_look(writer *at, const tree_node *node, const context *in) {
    workshop *w = at->c->w;
    const formula *goal = formula_of(w, node->goals[0].expr, &in->names);
    const char *scale = node->goals[0].type == VALUE_RELATIVE ? "scale += " : "scale to ";
    if (node->quantity == QUANTITY_COLOUR)
        say(at, (statement){SAY_WORD, "colour = ", .value = colour_formula(at->c, goal)});
    else
        say(at, (statement){SAY_EASE, node->quantity == QUANTITY_SCALE ? scale : "opacity to ",
                            .value = goal, .ticks = formula_of(w, node->count, &in->names)});
}

// The line of one that the node runs.
static int line_of(const converter *c, const tree_node *node, unsigned habit) {
    for (int steps = 0; steps < c->document->node_count; steps++) {
        const tree_node *next = node->kind == NODE_REFERENCE ? node->target : node->first_child;
        while (next && !(c->habits[next->index].does.may & habit))
            next = next->next_sibling;
        if (!next)
            break;
        node = next;
    }
    return node->line;
}

static bool moves_by_attributes(const tree_node *node) {
    const tree_extras *extras = node->extras;
    bool does = false;
    for (tree_shot_attribute i = SHOT_TURN_RATE; extras && i <= SHOT_ACCEL_Y; i++)
        does |= extras->shot[i] != NULL;
    for (tree_trait i = 0; extras && i < TRAIT_COUNT; i++)
        does |= extras->has_trait[i] && i != TRAIT_STYLE && i != TRAIT_TAG && i != TRAIT_SPIN;
    return does;
}

// Those attributes use the direction and the speed too.
void check_motion(converter *c, const tree_node *fire) {
    const tree_node *bullet = resolved_node(fire->first_child);
    if ((c->habits[bullet->index].does.may & DRIFTS) &&
        (moves_by_attributes(fire) || moves_by_attributes(bullet)))
        warn_at(c, line_of(c, bullet, DRIFTS), SECOND_VELOCITY);
}

static bool may_ramp_together(const converter *c, const tree_node *one, const tree_node *other) {
    const node_draft *a = &c->drafts[one->index], *b = &c->drafts[other->index];
    return !a->is_timed || !b->is_timed ||
           (a->ramping.low <= b->ramping.high && b->ramping.low <= a->ramping.high);
}

// The emitter's threads share one body.
void check_threads(converter *c) {
    const tree *document = c->document;
    for (int i = 0; i < document->top_count; i++) {
        const tree_node *top = document->tops[i];
        unsigned own = c->habits[top->index].does.may, earlier = 0, others = 0;
        for (int other = 0; other < document->top_count; other++) {
            unsigned does = c->habits[document->tops[other]->index].does.may;
            earlier |= other < i && may_ramp_together(c, top, document->tops[other]) ? does : 0;
            others |= other == i ? 0 : does;
        }
        if ((own & DRIFTS) && (others & (STEERS | READS_COURSE)))
            warn_at(c, line_of(c, top, DRIFTS), SECOND_VELOCITY);
        if (own & earlier & (TURNS | CHANGES_SPEED))
            warn_at(c, line_of(c, top, own & earlier & (TURNS | CHANGES_SPEED)),
                    "another top action changes the same thing: in BulletML both changes run on, "
                    "but here the newer ends the older");
    }
}
