// The commands that change a course over some ticks.
#include "language/compiler/compiler.h"

#include "shared/real.h"

_Static_assert(TYPE_AIM == VALUE_AIM && TYPE_ABSOLUTE == VALUE_ABSOLUTE &&
                   TYPE_RELATIVE == VALUE_RELATIVE && TYPE_SEQUENCE == VALUE_SEQUENCE,
               "types go into instructions as they are");

// Returns the argument for its ramps.
uint emit_term(compiler *c, operand term) {
    int ticks = real_to_int(term.constant);
    if (term.place == IN_CONSTANT && ticks >= 0 && ticks <= TICK_LIMIT)
        return (uint)ticks;
    emit_command(c, term, DO_TERM, 0, 0);
    return TERM_CALCULATED;
}

static void compile_ramp(compiler *c, uint action, tree_value goal, double sign, uint term,
                         const scope *names) {
    if (!goal.expr)
        return;
    operand value = action == DO_RAMP_ANGLE ? compile_direction(c, goal, names)
                                            : compile_value(c, goal.expr, names);
    if (sign < 0)
        value = combine(c, CALCULATE_MULTIPLY, value, constant_operand(sign));
    emit_command(c, value, action, goal.type, term);
}

void compile_ramps(compiler *c, const tree_node *node, const scope *names) {
    uint term = emit_term(c, compile_value(c, node->count, names));
    bool sideways = c->document->horizontal;
    compile_ramp(c, DO_RAMP_ANGLE, node->direction, 1, term, names);
    compile_ramp(c, DO_RAMP_SPEED, node->speed, 1, term, names);
    compile_ramp(c, DO_RAMP_DRIFT_X, sideways ? node->vertical : node->horizontal, 1, term, names);
    compile_ramp(c, DO_RAMP_DRIFT_Y, sideways ? node->horizontal : node->vertical,
                 sideways ? -1 : 1, term, names);
}
