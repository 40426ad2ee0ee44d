// Blocks, and the commands that have to do with time.
#include "language/convert/converter.h"

#include <math.h>

enum {
    MOST_DEPTH = 240
};

static const habits yielding = {.does = {WAITS, WAITS}};

static void convert_wait(writer *at, const tree_node *node, const context *in) {
    workshop *w = at->c->w;
    const formula *ticks = formula_of(w, node->count, &in->names);
    if (ticks->range.high < 1)
        return;
    if (ticks->range.low < at->lag)
        give_up_lag(at, node);
    ticks = operation(w, EXPR_SUBTRACT, ticks, number_formula(w, at->lag));
    at->busy_ticks -= fmax(floor(ticks->range.low), 0);
    at->now.low += fmax(floor(ticks->range.low), 0);
    at->now.high += ticks->range.high;
    at->is_wait_unsure = ticks->range.low < 1;
    at->lag = 0;
    if (ticks->range.high >= 1)
        say(at, (statement){SAY_WORD, "wait ", .value = ticks});
}

static void convert_if(writer *at, const tree_node *node, const context *in) {
    habits own = at->c->habits[node->index], onward = habits_then(own, in->after);
    housing housed[SEQUENCES] = {0};
    give_up_lag(at, node);
    for (sequence_kind kind = 0; kind < SEQUENCES; kind++) {
        if (!(own.sequences[kind].may & TOUCHES) || !(in->after.sequences[kind].may & CONTINUES))
            continue;
        if (!(onward.sequences[kind].may & CONTINUES))
            at->sequences[kind] =
                (sequence){number_formula(at->c->w, 0), .home = at->sequences[kind].home};
        housed[kind] = house_sequence(at, kind, NULL);
    }
    statement made = {SAY_IF, .value = formula_of(at->c->w, node->value, &in->names)};
    for (const tree_node *way = node->first_child; way; way = way->next_sibling) {
        writer inner = inner_block(at);
        for (sequence_kind kind = 0; kind < SEQUENCES; kind++)
            inner.sequences[kind].home = housed[kind].value;
        convert_command(&inner, way, in);
        for (sequence_kind kind = 0; kind < SEQUENCES; kind++)
            if (housed[kind].value)
                store_sequence(&inner, kind, housed[kind]);
        *(way == node->first_child ? &made.body : &made.otherwise) = end_block(&inner);
    }
    say(at, made);
    lose_track(at, own);
}

// For each child, the habits of all that follow it.
static habits *habits_after(converter *c, const tree_node *parent, habits after) {
    size_t count = 0;
    for (const tree_node *node = parent->first_child; node; node = node->next_sibling)
        count++;
    habits *list = workshop_take(c->w, (count + 1) * sizeof *list);
    if (!list)
        return NULL;
    count = 0;
    for (const tree_node *node = parent->first_child; node; node = node->next_sibling)
        list[count++] = c->habits[node->index];
    for (list[count] = after; count-- > 0;) {
        list[count] = habits_then(list[count], list[count + 1]);
        if (parent->kind == NODE_BULLET)
            list[count] = habits_then(yielding, list[count]);
    }
    return list + 1;
}

// BulletML gives up the rest of the tick after each of a bullet's actions, unless it ended in a
// wait, but does not count that tick.
static void end_action(writer *at, const tree_node *action) {
    certainty does = at->c->habits[action->index].does;
    if ((does.must & NEVER_RETURNS) || ((does.must & ENDS_WAITING) && !at->is_wait_unsure))
        return;
    if (does.may & ENDS_WAITING) {
        warn_at(at->c, action->line,
                "if the wait that ends this action is less than a tick, BulletML still starts the "
                "bullet's next action a tick later; here it starts at once");
        return;
    }
    say(at, (statement){SAY_WORD, "wait ", .value = number_formula(at->c->w, 1)});
    at->lag++;
}

void convert_body(writer *at, const tree_node *node, const context *in) {
    if (node->kind == NODE_FIRE) {
        convert_fire(at, node, in);
        return;
    }
    const habits *after = habits_after(at->c, node, in->after);
    context each = *in;
    for (const tree_node *child = node->first_child; child && after; child = child->next_sibling) {
        each.after = *after++;
        convert_command(at, child, &each);
        if (node->kind == NODE_BULLET && child->next_sibling)
            end_action(at, child);
    }
    say_closing_comments(at, node);
}

static void convert_by_kind(writer *at, const tree_node *node, const context *in) {
    switch (node->kind) {
    case NODE_ACTION:
    case NODE_FIRE: convert_body(at, node, in); break;
    case NODE_REPEAT: convert_repeat(at, node, in); break;
    case NODE_IF: convert_if(at, node, in); break;
    case NODE_CHANGE: convert_look(at, node, in); break;
    case NODE_WAIT: convert_wait(at, node, in); break;
    case NODE_VANISH:
        at->vanished_line = node->line;
        if (at->lag && (in->after.does.may & FIRES) && (in->after.does.may & WAITS))
            say_vanish(at, true);
        break;
    default: convert_ramp(at, node, in); break;
    }
}

// A <vanish> is put off until the last shot of its tick.
void convert_command(writer *at, const tree_node *node, const context *in) {
    converter *c = at->c;
    c->w->is_full |= c->depth == MOST_DEPTH;
    if (workshop_failed(c->w))
        return;
    bool is_call = node->kind == NODE_REFERENCE || node->label;
    if (at->vanished_line && !is_call && node->kind != NODE_ACTION &&
        (c->habits[node->index].does.may & (WAITS | ENDS_VANISHED)) && node->kind != NODE_VANISH)
        say_vanish(at, true);
    c->depth++;
    if (!node->label)
        say_comments(at, node);
    if (is_call)
        convert_call(at, node, in);
    else
        convert_by_kind(at, node, in);
    c->depth--;
    if (at->vanished_line && !(in->after.does.may & FIRES_AT_ONCE))
        say_vanish(at, false);
}

statement *convert_script(converter *c, const tree_node *bullet, const meanings *names) {
    writer at = thread_start(c);
    convert_body(&at, bullet, &(context){.names = *names});
    return end_block(&at);
}
