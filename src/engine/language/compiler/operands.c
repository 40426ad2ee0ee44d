// Operators on values that have been compiled. Constants are folded by the interpreter's own
// arithmetic, so folding changes nothing.
#include "language/compiler/compiler.h"

#include "basics/count.h"
#include "descriptors/units.h"
#include "language/compiler/fold.h"
#include "shared/machine/calculate.h"

static const double TURNS_IN_A_DEGREE = 1.0 / 360;

// The operators that are one calculation.
static const struct {
    uint calculation;
    bool swaps;
} plain_operators[] = {
    [EXPR_ADD] = {CALCULATE_ADD, false},
    [EXPR_SUBTRACT] = {CALCULATE_SUBTRACT, false},
    [EXPR_MULTIPLY] = {CALCULATE_MULTIPLY, false},
    [EXPR_DIVIDE] = {CALCULATE_DIVIDE, false},
    [EXPR_ABS] = {CALCULATE_ABS, false},
    [EXPR_FLOOR] = {CALCULATE_FLOOR, false},
    [EXPR_SQRT] = {CALCULATE_ROOT, false},
    [EXPR_ATAN2] = {CALCULATE_ARCTANGENT, false},
    [EXPR_MIN] = {CALCULATE_MIN, false},
    [EXPR_MAX] = {CALCULATE_MAX, false},
    [EXPR_LESS] = {CALCULATE_LESS, false},
    [EXPR_LESS_OR_EQUAL] = {CALCULATE_LESS_OR_EQUAL, false},
    [EXPR_GREATER] = {CALCULATE_LESS, true},
    [EXPR_GREATER_OR_EQUAL] = {CALCULATE_LESS_OR_EQUAL, true},
    [EXPR_EQUAL] = {CALCULATE_EQUAL, false},
    [EXPR_UNEQUAL] = {CALCULATE_UNEQUAL, false},
    [EXPR_AND] = {CALCULATE_AND, false},
    [EXPR_OR] = {CALCULATE_OR, false},
    [EXPR_NOT] = {CALCULATE_EQUAL, false},
};

operand constant_operand(double value) {
    return (operand){.place = IN_CONSTANT, .constant = real_from(value)};
}

operand cell_operand(uint cell) {
    return (operand){.place = IN_CELL, .cell = cell};
}

operand accumulated(inputs depends) {
    return (operand){.place = IN_ACCUMULATOR, .depends = depends};
}

// Moves a value out of the accumulator, to a cell that lasts for the statement.
operand hold(compiler *c, operand value) {
    if (value.place != IN_ACCUMULATOR)
        return value;
    operand held = cell_operand(take_cell(c));
    emit_command(c, value, DO_STORE, 0, held.cell);
    held.depends = value.depends;
    return held;
}

// At most one of the two is in the accumulator. A division by zero is left to run, to be counted.
operand combine(compiler *c, uint calculation, operand left, operand right) {
    if (left.place == IN_CONSTANT && right.place == IN_CONSTANT &&
        !divides_by_zero(calculation, right.constant)) {
        left.constant =
            calculate(calculation, left.constant, right.constant, real_to_wide(left.constant, 32));
        return left;
    }
    if (right.place == IN_ACCUMULATOR) {
        emit_calculation(c, calculation, left, true);
    } else {
        if (left.place != IN_ACCUMULATOR)
            emit_calculation(c, CALCULATE_LOAD, left, false);
        emit_calculation(c, calculation, right, false);
    }
    return accumulated(left.depends | right.depends);
}

// For a calculation of one number. Only a sine needs that in the accumulator.
operand calculated(compiler *c, uint calculation, operand value) {
    if (value.place == IN_CONSTANT || value.place == IN_ACCUMULATOR ||
        calculation == CALCULATE_SINE)
        return combine(c, calculation, value, constant_operand(0));
    emit_calculation(c, calculation, value, true);
    return accumulated(value.depends);
}

operand in_turns(compiler *c, operand degrees) {
    return combine(c, CALCULATE_MULTIPLY, degrees, constant_operand(TURNS_IN_A_DEGREE));
}

operand loop_index(compiler *c, uint cell) {
    emit_calculation(c, CALCULATE_INDEX, cell_operand(cell), false);
    return accumulated(c->index_in[cell % THREAD_CELLS]);
}

// Neither is in the accumulator. `rounding` makes the quotient whole.
static operand rest_of(compiler *c, operand left, operand right, uint rounding) {
    operand quotient = calculated(c, rounding, combine(c, CALCULATE_DIVIDE, left, right));
    return combine(c, CALCULATE_SUBTRACT, left, combine(c, CALCULATE_MULTIPLY, quotient, right));
}

// For an operator of one number, `right` is the constant 0.
operand operate(compiler *c, tree_operator op, operand left, operand right) {
    switch (op) {
    case EXPR_NEGATE: return combine(c, CALCULATE_MULTIPLY, left, constant_operand(-1));
    case EXPR_COS: left = combine(c, CALCULATE_ADD, left, constant_operand(90)); // falls through
    case EXPR_SIN: return calculated(c, CALCULATE_SINE, in_turns(c, left));
    case EXPR_ABS:
    case EXPR_FLOOR:
    case EXPR_SQRT: return calculated(c, plain_operators[op].calculation, left);
    case EXPR_REMAINDER:
        left = hold(c, left);
        right = hold(c, right);
        return combine(c, CALCULATE_ZERO_IF_ZERO, rest_of(c, left, right, CALCULATE_TRUNCATE),
                       right);
    default:
        return plain_operators[op].swaps ? combine(c, plain_operators[op].calculation, right, left)
                                         : combine(c, plain_operators[op].calculation, left, right);
    }
}

// A list is a row for each number, which loads it and jumps to the end.
operand element_of(compiler *c, const tree_list *list, operand index) {
    operand place = rest_of(c, hold(c, calculated(c, CALCULATE_FLOOR, index)),
                            constant_operand(list->length), CALCULATE_FLOOR);
    if (place.place == IN_CONSTANT)
        return constant_operand(
            list->numbers[int_clamp(real_to_int(place.constant), 0, list->length - 1)]);
    emit_command(c, place, DO_PICK, 0, (uint)list->length);
    instruction load = {.calculation = CALCULATE_LOAD, .action = DO_JUMP, .live = c->top};
    for (int i = 0; i < list->length && c->code == ERGO_OK; i++)
        emit_row(c, &(program_row){instruction_pack(load), (uint)(list->length - i),
                                   real_from(list->numbers[i])});
    c->does.steps++;
    emit_on_cell(c, DO_NOTHING, 0);
    return accumulated(index.depends);
}

bool fold_operator(tree_operator op, double left, double right, double *result) {
    bool is_plain = op < COUNT_OF(plain_operators) && plain_operators[op].calculation != 0;
    if (!is_plain && op != EXPR_NEGATE && op != EXPR_SIN && op != EXPR_COS && op != EXPR_REMAINDER)
        return false;
    // One that has failed emits nothing.
    compiler c = {.code = ERGO_BAD_PATTERN};
    operand value =
        operate(&c, op, constant_operand(left), constant_operand(op == EXPR_NOT ? 0 : right));
    *result = real_value(value.constant);
    return value.place == IN_CONSTANT;
}
