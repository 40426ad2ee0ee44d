// The jumps round the two ways of a condition, for statements and for values.
#include "language/compiler/compiler.h"

// The first way, which follows, runs if the condition's truth is `when`.
branch open_branch(compiler *c, operand condition, bool when) {
    branch b = {.outer_conditions = c->conditions, .condition = condition.depends};
    emit_jump(c, condition, when ? DO_JUMP_UNLESS : DO_JUMP_IF, &b.to_second);
    b.before = c->does;
    c->does = (effects){0};
    c->conditions |= b.condition;
    return b;
}

// If anything is to follow, the first way must have added a jump to `to_end`.
void second_branch(compiler *c, branch *b) {
    land_jumps(c, b->to_second, next_row(c));
    b->first = c->does;
    c->does = (effects){0};
}

void close_branch(compiler *c, branch *b) {
    land_jumps(c, b->to_end, next_row(c));
    effects_add(&b->before, effects_either(b->first, c->does, b->condition), false);
    c->does = b->before;
    c->conditions = b->outer_conditions;
}
