// Appending instructions, and the limits on their number and on the stack.
#include "language/compiler/compiler.h"

#include "errors/fail.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void compiler_refuse(compiler *c, const char *format, ...) {
    if (c->code != ERGO_OK)
        return;
    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    c->code = fail_in_file(c->error, ERGO_BAD_PATTERN, c->name, c->line, "%s", cause);
}

// Returns NULL after a failure.
void *array_add(compiler *c, array *list, size_t item_size) {
    if (c->code == ERGO_OK && list->count == list->capacity) {
        uint capacity = list->capacity ? 2 * list->capacity : 64;
        void *items = realloc(list->items, capacity * item_size);
        if (items)
            *list = (array){items, list->count, capacity};
        else
            c->code = fail_in_file(c->error, ERGO_NO_MEMORY, c->name, 0, "out of memory");
    }
    return c->code == ERGO_OK ? (char *)list->items + list->count++ * item_size : NULL;
}

uint next_row(const compiler *c) {
    return c->rows.count;
}

void emit_row(compiler *c, uvec4 row) {
    if (next_row(c) == PROGRAM_MAX_ROWS)
        compiler_refuse(c, "the pattern needs more than %d instructions", PROGRAM_MAX_ROWS);
    uvec4 *added = array_add(c, &c->rows, sizeof row);
    if (added)
        *added = row;
}

void begin_statement(compiler *c, const tree_node *node) {
    c->line = node ? node->line : c->line;
    c->statement_start = next_row(c);
    c->spare = c->top;
}

void need_cells(compiler *c, uint cells) {
    bool for_bullet = c->runner == FOR_BULLET;
    uint limit = for_bullet ? BULLET_CELLS : THREAD_CELLS;
    if (cells > limit)
        compiler_refuse(c,
                        "%s can hold %u open loops, calls, parameters and partial results at "
                        "once, and this needs more",
                        for_bullet ? "a bullet" : "an emitter", limit);
    c->current->cells = uint_max(c->current->cells, cells);
    c->result->cells = uint_max(c->result->cells, cells);
}

uint take_cell(compiler *c) {
    need_cells(c, c->spare + 1);
    return c->spare++;
}

static uint emit(compiler *c, instruction i, uvec2 constant) {
    uint row = next_row(c);
    if (row - c->statement_start == STATEMENT_STEPS)
        compiler_refuse(c, "the expressions of this command need more than %u operations",
                        STATEMENT_STEPS);
    i.live = c->top;
    i.starts_statement = row == c->statement_start;
    emit_row(c, uvec4(instruction_pack(i), 0, constant.x, constant.y));
    return row;
}

uint emit_calculation(compiler *c, uint calculation, operand value) {
    uint source = value.place == IN_CELL   ? SOURCE_CELL
                  : value.place == IN_RANK ? SOURCE_RANK
                                           : SOURCE_CONSTANT;
    return emit(c, (instruction){.calculation = calculation, .source = source, .cell = value.cell},
                value.constant);
}

// The command shares the instruction that finishes its value.
uint emit_command(compiler *c, operand value, uint action, uint type, uint argument) {
    if (value.place != IN_ACCUMULATOR)
        emit_calculation(c, CALCULATE_LOAD, value);
    if (c->code != ERGO_OK)
        return 0;
    uvec4 *row = (uvec4 *)c->rows.items + next_row(c) - 1;
    row->x |= instruction_pack((instruction){.action = action, .type = type});
    row->y = argument;
    return next_row(c) - 1;
}

uint emit_on_cell(compiler *c, uint action, uint cell) {
    return emit(c, (instruction){.action = action, .cell = cell}, uvec2(0, 0));
}

void point_at(compiler *c, uint row, uint target) {
    if (c->code == ERGO_OK)
        ((uvec4 *)c->rows.items)[row].y = target - row;
}
