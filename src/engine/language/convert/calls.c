// References. A labelled element that stands among commands is a call too, with the same meanings.
#include "language/convert/converter.h"

enum {
    SHORT_SIZE = 3, // of an argument that is better repeated than named
    MOST_INLINE_DEPTH = 100,
};

// So that they can be written any number of times, and later.
void hold_meanings(writer *at, const tree_node *routine, meanings *names, unsigned which) {
    for (int i = 0; i < MEANINGS; i++) {
        const formula *f = names->of[i];
        if ((which >> i & 1) && f && (!is_steady(f) || f->size > SHORT_SIZE))
            names->of[i] = named(at, stem_of_meaning(routine, i), f);
    }
}

// A bullet's `sequence` is written on its fires.
unsigned meanings_taken(const converter *c, const tree_node *routine) {
    if (routine->kind != NODE_BULLET)
        return c->habits[routine->index].uses;
    tree_node own = *routine;
    own.direction.expr = own.direction.type == VALUE_SEQUENCE ? NULL : own.direction.expr;
    own.speed.expr = own.speed.type == VALUE_SEQUENCE ? NULL : own.speed.expr;
    unsigned uses = meanings_used_by(&own);
    for (const tree_node *action = routine->first_child; action; action = action->next_sibling)
        uses |= c->habits[action->index].uses;
    return uses;
}

bool starts_thread(const converter *c, const tree_node *routine) {
    const node_record *record = &c->records[routine->index];
    return routine->kind == NODE_BULLET || (record->is_top && !record->is_called);
}

bool takes_sequence(const converter *c, const tree_node *routine, sequence_kind kind) {
    return !starts_thread(c, routine) &&
           (c->habits[routine->index].sequences[kind].may & CONTINUES);
}

void want(converter *c, const tree_node *routine) {
    node_draft *draft = &c->drafts[routine->index];
    if (!draft->is_wanted) {
        draft->is_wanted = true;
        draft->next_wanted = c->wanted;
        c->wanted = routine;
    }
}

// Notes their bounds, for the next draft.
item *arguments_for(converter *c, const tree_node *routine, const meanings *names) {
    node_draft *draft = &c->drafts[routine->index];
    unsigned taken = meanings_taken(c, routine);
    item *list = NULL;
    for (int i = 0; i < MEANINGS; i++) {
        const formula *f = names->of[i] ? names->of[i] : number_formula(c->w, i != LOOP_INDEX);
        draft->given[i] = draft->has_calls ? spans_joined(draft->given[i], f->range) : f->range;
        add_item(c, &list, NULL, taken >> i & 1 ? f : NULL);
    }
    draft->has_calls = true;
    want(c, routine);
    return list;
}

// Whether the caller and the callee share something that a call cannot pass.
static bool is_entangled(writer *at, const tree_node *call, const context *in) {
    const tree_node *routine = resolved_node(call);
    habits own = at->c->habits[routine->index];
    bool returns = !(own.does.must & NEVER_RETURNS);
    bool is = ((own.does.may & DRIFTS) && at->drift[0] && !starts_thread(at->c, routine)) ||
              (at->lag && (own.does.may & (WAITS | STEERS))) ||
              (at->vanished_line && (own.does.may & (WAITS | ENDS_VANISHED))) ||
              (returns && (own.does.may & ENDS_VANISHED) && (in->after.does.may & FIRES_AT_ONCE));
    for (sequence_kind kind = 0; kind < SEQUENCES; kind++)
        is = is || (returns && (own.sequences[kind].may & TOUCHES) &&
                    (in->after.sequences[kind].may & CONTINUES));
    writer trial = *at;
    for (sequence_kind kind = 0; kind < SEQUENCES; kind++)
        is = is || (takes_sequence(at->c, routine, kind) &&
                    !presume_sequence(&trial, kind, call, &in->names));
    return is;
}

static void write_out(writer *at, const tree_node *routine, context inside) {
    converter *c = at->c;
    node_draft *draft = &c->drafts[routine->index];
    if (routine->kind == NODE_ACTION)
        say(at, (statement){SAY_COMMENT, .word = c->records[routine->index].name});
    say_comments(at, routine);
    hold_meanings(at, routine, &inside.names, c->habits[routine->index].uses);
    draft->is_open = true;
    c->walk_body(at, routine, &inside);
    draft->is_open = false;
}

void convert_call(writer *at, const tree_node *call, const context *in) {
    converter *c = at->c;
    const tree_node *routine = resolved_node(call);
    context inside = {meanings_inside(c, call, &in->names), in->after};
    if (is_entangled(at, call, in)) {
        if (!c->drafts[routine->index].is_open && c->depth < MOST_INLINE_DEPTH) {
            write_out(at, routine, inside);
            return;
        }
        warn_at(c, call->line,
                "this call shares a sequence, a <vanish> or a late clock with its caller, and is "
                "too deep to be written out in place");
        at->lag = 0;
    }
    statement made = {SAY_CALL, c->records[routine->index].name,
                      .arguments = arguments_for(c, routine, &inside.names)};
    for (sequence_kind kind = 0; kind < SEQUENCES; kind++)
        if (takes_sequence(c, routine, kind)) {
            presume_sequence(at, kind, call, &in->names);
            add_item(c, &made.arguments, NULL, at->sequences[kind].last);
        }
    say(at, made);
    lose_track(at, c->habits[routine->index]);
    // .spell takes recursion only where it can see that nothing follows.
    if (c->habits[routine->index].does.must & NEVER_RETURNS)
        say(at, (statement){SAY_WORD, .word = "return"});
}
