// Expressions.
#include "language/compiler/compiler.h"

#include "shared/real.h"

// A fire is compiled again at each reference to it, which a small file could make quadratic.
enum {
    MOST_WORK = 1 << 23
};

static const uint senses[SENSE_COUNT] = {
    [SENSE_X] = SENSED_X,
    [SENSE_Y] = SENSED_Y,
    [SENSE_ANGLE] = SENSED_ANGLE,
    [SENSE_SPEED] = SENSED_SPEED,
    [SENSE_AGE] = SENSED_AGE,
    [SENSE_AIM] = SENSED_AIM,
    [SENSE_TARGET_X] = SENSED_TARGET_X,
    [SENSE_TARGET_Y] = SENSED_TARGET_Y,
    [SENSE_TARGET_VELOCITY_X] = SENSED_TARGET_MOVE_X,
    [SENSE_TARGET_VELOCITY_Y] = SENSED_TARGET_MOVE_Y,
    [SENSE_HAS_TARGET] = SENSED_HAS_TARGET,
    [SENSE_EMITTER_X] = SENSED_EMITTER_X,
    [SENSE_EMITTER_Y] = SENSED_EMITTER_Y,
    [SENSE_FIELD_WIDTH] = SENSED_FIELD_WIDTH,
    [SENSE_FIELD_HEIGHT] = SENSED_FIELD_HEIGHT,
    [SENSE_CORNER_X] = SENSED_CORNER_X,
    [SENSE_CORNER_Y] = SENSED_CORNER_Y,
    [SENSE_SHOT_ANGLE] = SENSED_SHOT_ANGLE,
    [SENSE_DRIFT_X] = SENSED_DRIFT_X,
    [SENSE_DRIFT_Y] = SENSED_DRIFT_Y,
    [SENSE_WORLD_X] = SENSED_WORLD_X,
    [SENSE_WORLD_Y] = SENSED_WORLD_Y,
    [SENSE_SCALE] = SENSED_SCALE,
    [SENSE_OPACITY] = SENSED_OPACITY,
    [SENSE_LASER_LENGTH] = SENSED_LASER_LENGTH,
    [SENSE_LASER_WIDTH] = SENSED_LASER_WIDTH,
    [SENSE_STYLE] = SENSED_STYLE,
    [SENSE_COLOUR] = SENSED_COLOUR,
};

static operand compile_sense(compiler *c, tree_sense sense) {
    if ((sense == SENSE_WORLD_X || sense == SENSE_WORLD_Y) && !c->document->attaches)
        sense = sense == SENSE_WORLD_X ? SENSE_X : SENSE_Y;
    if (senses[sense] >= FIRST_CHANGING_SENSE)
        note_guise(c);
    emit(c, (instruction){.calculation = CALCULATE_SENSE, .cell = senses[sense]}, uvec2(0, 0));
    return accumulated(sense == SENSE_SHOT_ANGLE ? inputs_of_chance(c->loops) : 0);
}

static operand compile_draw(compiler *c) {
    emit(c, (instruction){.calculation = CALCULATE_RAND}, uvec2(0, 0));
    c->does.counts.draws++;
    return accumulated(inputs_of_chance(c->loops));
}

uvec2 news_of(const tree_expr *signal_or_event) {
    uint number = (uint)signal_or_event->parameter;
    return signal_or_event->op == EXPR_SIGNAL ? uvec2(1u << number, 0) : uvec2(0, number);
}

// The lanes of a volley have no news.
operand compile_news(compiler *c, uvec2 wanted, uint use) {
    effects_obstruct(&c->does, "it looks for a signal; keep the answer in a var before it");
    emit(c, (instruction){.calculation = CALCULATE_NEWS, .cell = use}, wanted);
    return accumulated(0);
}

// Whether the left side has to leave the accumulator is known only once the right is compiled.
static operand compile_binary(compiler *c, const tree_expr *expr, const scope *names) {
    operand left = compile_value(c, expr->left, names);
    uint left_end = next_row(c);
    uint cell = c->spare;
    c->spare += left.place == IN_ACCUMULATOR;
    operand right = compile_value(c, expr->right, names);
    if (left.place == IN_ACCUMULATOR && right.place == IN_ACCUMULATOR && c->code == ERGO_OK) {
        need_cells(c, cell + 1);
        program_row *last = (program_row *)c->rows.items + left_end - 1;
        last->word |= instruction_pack((instruction){.action = DO_STORE});
        last->argument = cell;
        left = (operand){.place = IN_CELL, .cell = cell, .depends = left.depends};
    } else {
        c->spare = cell;
    }
    return operate(c, expr->op, left, right);
}

// The two ways meet in a row of their own, since a command joins the last row of its value.
static operand compile_choice(compiler *c, const tree_expr *expr, const scope *names) {
    operand condition = compile_value(c, expr->condition, names);
    if (condition.place == IN_CONSTANT)
        return compile_value(c, real_is_zero(condition.constant) ? expr->right : expr->left, names);
    branch ways = open_branch(c, condition, true);
    operand left = compile_value(c, expr->left, names);
    emit_jump(c, left, DO_JUMP, &ways.to_end);
    second_branch(c, &ways);
    operand right = compile_value(c, expr->right, names);
    emit_command(c, right, DO_NOTHING, 0, 0);
    close_branch(c, &ways);
    emit_on_cell(c, DO_NOTHING, 0);
    return accumulated(condition.depends | left.depends | right.depends);
}

static operand compile_variable(compiler *c, int number) {
    operand value = c->variables[number].value;
    return value.place == IN_LOOP ? loop_index(c, value.cell) : value;
}

static operand compile_operator(compiler *c, const tree_expr *expr, const scope *names) {
    switch (expr->op) {
    case EXPR_NUMBER: return constant_operand(expr->number);
    case EXPR_RANK: return (operand){.place = IN_RANK};
    case EXPR_SETTING: return (operand){.place = IN_SETTING, .cell = (uint)expr->parameter};
    case EXPR_PARAMETER: return names->parameters[expr->parameter];
    case EXPR_VARIABLE: return compile_variable(c, expr->parameter);
    case EXPR_LOOP_INDEX: return loop_index(c, names->loop_cell);
    case EXPR_RAND: return compile_draw(c);
    case EXPR_SENSE: return compile_sense(c, (tree_sense)expr->parameter);
    case EXPR_READING:
        emit(c, (instruction){.calculation = CALCULATE_READING}, uvec2((uint)expr->parameter, 0));
        return accumulated(0);
    case EXPR_SIGNAL:
    case EXPR_EVENT: return compile_news(c, news_of(expr), 0);
    case EXPR_CHOOSE: return compile_choice(c, expr, names);
    case EXPR_ELEMENT: return element_of(c, expr->list, compile_value(c, expr->left, names));
    default:
        return expr->right
                   ? compile_binary(c, expr, names)
                   : operate(c, expr->op, compile_value(c, expr->left, names), constant_operand(0));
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
