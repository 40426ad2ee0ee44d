#include "language/convert/habits.h"

#include <string.h>

enum {
    MOST_VISITS = 1 << 24
};

const tree_node *resolved_node(const tree_node *node) {
    return node->kind == NODE_REFERENCE ? node->target : node;
}

tree_value sequence_value(const tree_node *node, sequence_kind kind) {
    return kind == OF_DIRECTION ? node->direction : node->speed;
}

unsigned meanings_used(const tree_expr *expr) {
    if (!expr)
        return 0;
    return expr->op == EXPR_PARAMETER    ? 1u << expr->parameter
           : expr->op == EXPR_LOOP_INDEX ? 1u << LOOP_INDEX
                                         : meanings_used(expr->left) | meanings_used(expr->right);
}

unsigned meanings_used_by(const tree_node *node) {
    tree_expressions own = tree_expressions_of(node);
    unsigned uses = 0;
    for (int i = 0; i < own.count; i++)
        uses |= meanings_used(own.all[i]);
    return uses;
}

static bool has_term(const tree_expr *expr, tree_operator op) {
    return expr && (expr->op == op || has_term(expr->left, op) || has_term(expr->right, op));
}

static certainty sequence_then(certainty first, certainty second, bool waits) {
    unsigned later = second.may | (waits && (second.may & CONTINUES) ? CONTINUES_LATER : 0);
    if (first.must & RESETS)
        later &= ~(unsigned)(CONTINUES | CONTINUES_LATER);
    return (certainty){first.may | later, first.must | second.must};
}

habits habits_then(habits first, habits second) {
    unsigned early = first.does.may & ~(unsigned)ENDS_WAITING, late = second.does.may;
    early &= second.does.must & WAITS ? ~(unsigned)ENDS_VANISHED : ~0u;
    late &= first.does.must & WAITS ? ~(unsigned)FIRES_AT_ONCE : ~0u;
    habits both = {{early | late, (first.does.must & ~(unsigned)ENDS_WAITING) | second.does.must},
                   .uses = first.uses | second.uses};
    for (int i = 0; i < SEQUENCES; i++)
        both.sequences[i] = sequence_then(first.sequences[i], second.sequences[i], early & WAITS);
    return both;
}

static certainty either(certainty a, certainty b) {
    return (certainty){a.may | b.may, a.must & b.must};
}

habits habits_either(habits a, habits b) {
    return (habits){
        either(a.does, b.does),
        {either(a.sequences[0], b.sequences[0]), either(a.sequences[1], b.sequences[1])},
        a.uses | b.uses};
}

static const certainty resetting = {TOUCHES | RESETS, TOUCHES | RESETS};

static certainty of_value(tree_value value) {
    if (value.type != VALUE_SEQUENCE)
        return resetting;
    bool wanders = has_term(value.expr, EXPR_RAND) || has_term(value.expr, EXPR_LOOP_INDEX);
    return (certainty){TOUCHES | CONTINUES | (wanders ? WANDERS : 0), TOUCHES};
}

static unsigned course_reads(const tree_node *node) {
    tree_expressions own = tree_expressions_of(node);
    bool reads = node->direction.type == VALUE_RELATIVE || node->speed.type == VALUE_RELATIVE;
    for (int i = 0; i < own.count; i++)
        reads |= has_term(own.all[i], EXPR_SENSE);
    return reads ? READS_COURSE : 0;
}

static habits of_fire(const tree_node *fire, const habits all[]) {
    const tree_node *bullet = resolved_node(fire->first_child);
    habits h = {.does.may =
                    FIRES | FIRES_AT_ONCE | course_reads(bullet) | course_reads(fire->first_child),
                .uses = all[fire->first_child->index].uses};
    for (sequence_kind kind = 0; kind < SEQUENCES; kind++) {
        tree_value own = sequence_value(fire, kind), last = sequence_value(bullet, kind);
        h.sequences[kind] = of_value(last.expr ? last : own);
        if (last.type == VALUE_SEQUENCE && own.expr)
            h.sequences[kind] = sequence_then(of_value(own), of_value(last), false);
    }
    return h;
}

static habits of_wait(workshop *w, const tree_node *wait) {
    span ticks = formula_of(w, wait->count, &(meanings){0})->range;
    unsigned flags = WAITS | ENDS_WAITING;
    return (habits){.does = {ticks.high >= 1 ? flags : 0, ticks.low >= 1 ? flags : 0}};
}

static habits of_ramp(const tree_node *node, sequence_kind kind, unsigned flag) {
    habits h = {.does.may = flag};
    if (sequence_value(node, kind).type != VALUE_SEQUENCE)
        h.sequences[kind] = resetting;
    return h;
}

static habits of_children(const tree_node *node, const habits all[]) {
    habits h = {0};
    for (const tree_node *child = node->first_child; child; child = child->next_sibling)
        h = habits_then(h, all[child->index]);
    return h;
}

static habits of_kind(workshop *w, const tree_node *node, const habits all[]) {
    habits h = {0};
    const tree_node *first = node->first_child;
    switch (node->kind) {
    case NODE_FIRE: return of_fire(node, all);
    case NODE_WAIT: return of_wait(w, node);
    case NODE_VANISH: return (habits){.does.may = ENDS_VANISHED};
    case NODE_CHANGE_DIRECTION: return of_ramp(node, OF_DIRECTION, TURNS);
    case NODE_CHANGE_SPEED: return of_ramp(node, OF_SPEED, CHANGES_SPEED);
    case NODE_ACCEL:
        return (habits){.does.may = node->horizontal.expr || node->vertical.expr ? DRIFTS : 0};
    case NODE_IF:
        return habits_either(all[first->index],
                             first->next_sibling ? all[first->next_sibling->index] : h);
    case NODE_REFERENCE:
        h = all[node->target->index];
        h.uses &= 1u << LOOP_INDEX;
        return h;
    case NODE_REPEAT:
        h = of_children(node, all);
        h.uses &= ~(1u << LOOP_INDEX);
        return habits_either(h, habits_then(h, h));
    default: return of_children(node, all);
    }
}

// References go round in circles. So each node starts as doing nothing and yet being sure of
// everything, and the sweeps, which only ever add to `may` and take from `must`, go on until none
// changes. Children follow their parents, so most files need two or three.
void habits_find(workshop *w, const tree_node *const nodes[], int count, habits all[]) {
    const certainty hopeful = {0, ~0u};
    for (int i = 0; i < count; i++)
        all[i] = (habits){hopeful, {hopeful, hopeful}, 0};
    bool has_changed = true;
    for (int visits = 0; has_changed && !workshop_failed(w); visits += count) {
        has_changed = false;
        for (int i = count - 1; i >= 0; i--) {
            habits h = of_kind(w, nodes[i], all);
            h.uses |= meanings_used_by(nodes[i]);
            h.does.may |= nodes[i]->kind == NODE_BULLET ? 0 : course_reads(nodes[i]);
            h = habits_either(h, all[i]);
            has_changed |= memcmp(&h, &all[i], sizeof h) != 0;
            all[i] = h;
        }
        w->is_full |= visits > MOST_VISITS;
    }
}
