// A <repeat>, and the ways in which a sequence gets through it.
#include "language/convert/converter.h"

#include <math.h>

typedef enum {
    IGNORED,   // the loop leaves it alone, or nothing needs what it leaves
    LEFT_OVER, // each turn starts afresh, but what follows goes on from the last
    COUNTED,   // a turn's is calculated from the index, so all turns can still run at once
    CARRIED,   // in a variable
} passage;

typedef struct {
    passage way;
    housing housed; // when it is COUNTED, `value` stands for the sequence at the start of a turn
} passing;

typedef struct {
    const tree_node *node;
    const context *in;
    habits own;
    const formula *index, *count;
    int outer_locals;
    writer body;
} loop;

static passing enter(writer *at, loop *l, sequence_kind kind) {
    workshop *w = at->c->w;
    certainty own = l->own.sequences[kind], after = l->in->after.sequences[kind];
    sequence *inner = &l->body.sequences[kind];
    bool is_needed = after.may & CONTINUES;
    if (!(own.may & TOUCHES) || (!(own.may & CONTINUES) && (!is_needed || (own.must & RESETS))))
        return (passing){.way = (own.may & TOUCHES) && is_needed ? LEFT_OVER : IGNORED};
    bool starts_here = at->sequences[kind].is_set != NULL;
    bool is_set = presume_sequence(at, kind, l->node, &l->in->names), is_late = false;
    if (is_set && !(l->own.does.may & WAITS) && !(own.may & (RESETS | WANDERS))) {
        *inner = (sequence){.last = new_local(w, sequence_stems[kind], any_span())};
        return (passing){COUNTED, {inner->last, number_formula(w, 0), NULL}};
    }
    // A sequence that starts here reads best with each step after its shot.
    const formula *lead =
        starts_here ? first_step(at->c, kind, l->node, &l->in->names, &is_late) : NULL;
    housing housed = house_sequence(at, kind, lead);
    *inner = at->sequences[kind];
    inner->stays_home = !lead || !is_set;
    return (passing){CARRIED, housed};
}

static bool holds_outside(const loop *l, const formula *f) {
    return f->newest <= l->outer_locals && !(f->traits & IS_RANDOM);
}

static void carry_out(writer *at, loop *l, sequence_kind kind, const formula *variable,
                      const formula *start) {
    say(at, (statement){SAY_DECLARE, .subject = variable, .value = start});
    store_sequence(&l->body, kind, (housing){variable, number_formula(at->c->w, 0), NULL});
    at->sequences[kind].last = at->sequences[kind].home = variable;
    at->sequences[kind].stays_home = false;
}

static void count_out(writer *at, loop *l, sequence_kind kind, const formula *at_turn) {
    workshop *w = at->c->w;
    sequence *s = &at->sequences[kind];
    const formula *step = sum_with(w, l->body.sequences[kind].last, -1, at_turn);
    if (!holds_outside(l, step)) {
        carry_out(at, l, kind, at_turn, s->last);
        return;
    }
    if (kind == OF_DIRECTION && step->kind == FORMULA_NUMBER)
        step = without_whole_turns(w, step);
    at_turn->name->alias = sum_of(w, s->last, operation(w, EXPR_MULTIPLY, step, l->index));
    if (is_number(step, 0) || !(l->in->after.sequences[kind].may & CONTINUES))
        return;
    l->count = whole_part(w, l->count);
    if (l->count->size > 1 || !is_steady(l->count))
        l->count = named(at, "count", l->count);
    s->last = sum_of(w, s->last, operation(w, EXPR_MULTIPLY, step, l->count));
    s->last = kind == OF_DIRECTION ? without_whole_turns(w, s->last) : s->last;
}

// What this adds to `at` comes before the loop.
static void leave(writer *at, loop *l, sequence_kind kind, passing how) {
    workshop *w = at->c->w;
    const sequence *inner = &l->body.sequences[kind];
    if (how.way == CARRIED)
        store_sequence(&l->body, kind, how.housed);
    if (how.way == COUNTED)
        count_out(at, l, kind, how.housed.value);
    if (how.way == LEFT_OVER && holds_outside(l, inner->last))
        at->sequences[kind].last = inner->last;
    else if (how.way == LEFT_OVER)
        carry_out(at, l, kind, new_local(w, sequence_stems[kind], any_span()),
                  number_formula(w, 0));
    if (l->own.sequences[kind].must & TOUCHES)
        at->sequences[kind].is_set = NULL;
}

void convert_repeat(writer *at, const tree_node *node, const context *in) {
    workshop *w = at->c->w;
    give_up_lag(at, node);
    loop l = {node, in, at->c->habits[node->index], .body = inner_block(at),
              .count = at_least_one(w, formula_of(w, node->count, &in->names))};
    if (l.count->kind == FORMULA_NUMBER)
        l.count = whole_part(w, l.count);
    l.outer_locals = w->locals;
    passing ways[SEQUENCES] = {enter(at, &l, OF_DIRECTION)};
    ways[OF_SPEED] = enter(at, &l, OF_SPEED);
    l.index = new_local(w, NULL, (span){0, floor(l.count->range.high) - 1, true});

    context inside = {in->names, habits_either(in->after, habits_then(l.own, in->after))};
    inside.names.of[LOOP_INDEX] = l.index;
    at->c->walk_body(&l.body, node, &inside);
    for (sequence_kind kind = 0; kind < SEQUENCES; kind++)
        leave(at, &l, kind, ways[kind]);
    say_loop(at, l.index, l.count, end_block(&l.body));
    at->is_wait_unsure = false;
    lose_track(at, l.own);
    for (sequence_kind kind = 0; kind < SEQUENCES; kind++)
        if (ways[kind].way == COUNTED)
            keep_sequence(at, kind, at->sequences[kind].last, in->after.sequences[kind]);
}
