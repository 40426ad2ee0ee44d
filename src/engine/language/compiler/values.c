// Expressions. Constants are folded by the interpreter's own arithmetic, so folding changes
// nothing.
#include "language/compiler/compiler.h"

#include "descriptors/units.h"

// A fire is compiled again at each reference to it, which a small file could make quadratic.
enum {
    MOST_WORK = 1 << 23
};

static const double TURNS_IN_A_DEGREE = 1.0 / 360;

operand constant_operand(double value) {
    return (operand){.place = IN_CONSTANT, .constant = real_from(value)};
}

operand cell_operand(uint cell) {
    return (operand){.place = IN_CELL, .cell = cell};
}

static operand accumulated(bool varies) {
    return (operand){.place = IN_ACCUMULATOR, .varies = varies};
}

// Moves a value out of the accumulator, to a cell that lasts for the statement.
operand hold(compiler *c, operand value) {
    if (value.place != IN_ACCUMULATOR)
        return value;
    operand held = cell_operand(take_cell(c));
    emit_command(c, value, DO_STORE, 0, held.cell);
    held.varies = value.varies;
    return held;
}

static uint reversed(uint calculation) {
    return calculation == CALCULATE_SUBTRACT ? CALCULATE_SUBTRACT_FROM
           : calculation == CALCULATE_DIVIDE ? CALCULATE_DIVIDE_INTO
                                             : calculation;
}

// At most one of the two is in the accumulator. A division by zero is left to run, to be counted.
operand combine(compiler *c, uint calculation, operand left, operand right) {
    if (left.place == IN_CONSTANT && right.place == IN_CONSTANT &&
        !calculation_divides_by_zero(calculation, left.constant, right.constant)) {
        left.constant = calculate(calculation, left.constant, right.constant,
                                  real_to_wide(left.constant, 32).x);
        return left;
    }
    if (right.place == IN_ACCUMULATOR) {
        emit_calculation(c, reversed(calculation), left);
    } else {
        if (left.place != IN_ACCUMULATOR)
            emit_calculation(c, CALCULATE_LOAD, left);
        emit_calculation(c, calculation, right);
    }
    return accumulated(left.varies || right.varies);
}

operand truncated(compiler *c, operand value) {
    return combine(c, CALCULATE_TRUNCATE, value, constant_operand(0));
}

operand in_turns(compiler *c, operand degrees) {
    return combine(c, CALCULATE_MULTIPLY, degrees, constant_operand(TURNS_IN_A_DEGREE));
}

operand loop_index(compiler *c, uint cell) {
    emit_calculation(c, CALCULATE_INDEX, cell_operand(cell));
    return accumulated(true);
}

static operand sine(compiler *c, operand degrees) {
    return combine(c, CALCULATE_SINE, in_turns(c, degrees), constant_operand(0));
}

static operand compile_remainder(compiler *c, const tree_expr *expr, const scope *names) {
    operand left = hold(c, compile_value(c, expr->left, names));
    operand right = hold(c, compile_value(c, expr->right, names));
    operand quotient = truncated(c, combine(c, CALCULATE_DIVIDE, left, right));
    operand rest =
        combine(c, CALCULATE_SUBTRACT, left, combine(c, CALCULATE_MULTIPLY, quotient, right));
    return combine(c, CALCULATE_ZERO_IF_ZERO, rest, right);
}

// Whether the left side has to leave the accumulator is known only once the right is compiled.
static operand compile_binary(compiler *c, uint calculation, const tree_expr *expr,
                              const scope *names) {
    operand left = compile_value(c, expr->left, names);
    uint left_end = next_row(c);
    uint cell = c->spare;
    c->spare += left.place == IN_ACCUMULATOR;
    operand right = compile_value(c, expr->right, names);
    if (left.place == IN_ACCUMULATOR && right.place == IN_ACCUMULATOR && c->code == ERGO_OK) {
        need_cells(c, cell + 1);
        uvec4 *last = (uvec4 *)c->rows.items + left_end - 1;
        last->x |= instruction_pack((instruction){.action = DO_STORE});
        last->y = cell;
        left = (operand){.place = IN_CELL, .cell = cell, .varies = left.varies};
    }
    return combine(c, calculation, left, right);
}

static operand compile_operator(compiler *c, const tree_expr *expr, const scope *names) {
    switch (expr->op) {
    case EXPR_NUMBER: return constant_operand(expr->number);
    case EXPR_RANK: return (operand){.place = IN_RANK};
    case EXPR_PARAMETER: return names->parameters[expr->parameter];
    case EXPR_LOOP_INDEX: return loop_index(c, names->loop_cell);
    case EXPR_RAND: emit_calculation(c, CALCULATE_RAND, (operand){0}); return accumulated(true);
    case EXPR_NEGATE:
        return combine(c, CALCULATE_MULTIPLY, compile_value(c, expr->left, names),
                       constant_operand(-1));
    case EXPR_SIN: return sine(c, compile_value(c, expr->left, names));
    case EXPR_COS:
        return sine(c, combine(c, CALCULATE_ADD, compile_value(c, expr->left, names),
                               constant_operand(90)));
    case EXPR_ADD: return compile_binary(c, CALCULATE_ADD, expr, names);
    case EXPR_SUBTRACT: return compile_binary(c, CALCULATE_SUBTRACT, expr, names);
    case EXPR_MULTIPLY: return compile_binary(c, CALCULATE_MULTIPLY, expr, names);
    case EXPR_DIVIDE: return compile_binary(c, CALCULATE_DIVIDE, expr, names);
    default: return compile_remainder(c, expr, names);
    }
}

operand compile_value(compiler *c, const tree_expr *expr, const scope *names) {
    if (++c->work > MOST_WORK)
        compiler_refuse(c, "the pattern has more than %d terms once its references are expanded",
                        MOST_WORK);
    if (c->code != ERGO_OK)
        return constant_operand(1);
    uint spare = c->spare;
    operand value = compile_operator(c, expr, names);
    c->spare = spare;
    return value;
}

operand compile_direction(compiler *c, tree_value direction, const scope *names) {
    operand degrees = compile_value(c, direction.expr, names);
    if (c->document->horizontal && direction.type == VALUE_ABSOLUTE)
        degrees = combine(c, CALCULATE_SUBTRACT, degrees, constant_operand(90));
    return in_turns(c, degrees);
}
