// Appending instructions, and the limits on their number and on the stack.
#include "language/compiler/compiler.h"

#include "errors/fail.h"
#include "shared/uses.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void compiler_refuse(compiler *c, const char *format, ...) {
    if (c->code != ERGO_OK)
        return;
    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    c->code = c->where.file
                  ? source_fail(c->error, ERGO_BAD_PATTERN, c->where, cause)
                  : fail_in_file(c->error, ERGO_BAD_PATTERN, c->name, c->line, "%s", cause);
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

static bool is_in_import(const compiler *c) {
    return c->where.file && c->where.file->imported_at;
}

void compiler_note(compiler *c, program_note_kind kind, const char *cause) {
    if (c->document->is_hosted && kind == NOTE_NEVER_WAITS)
        compiler_refuse(c, "this goes on for ever and never waits; put a wait in it");
    program_note *added = array_add(c, &c->notes, sizeof *added);
    if (!added)
        return;
    size_t size = is_in_import(c) ? strlen(c->where.file->name) + 1 : 0;
    *added = (program_note){kind, c->line, size ? malloc(size) : NULL, cause};
    if (added->file)
        memcpy(added->file, c->where.file->name, size);
}

uint next_row(const compiler *c) {
    return c->rows.count;
}

program_row *row_of(compiler *c, uint row) {
    return c->code == ERGO_OK ? (program_row *)c->rows.items + row : NULL;
}

static int line_of_row(const compiler *c) {
    if (!c->where.file)
        return c->line;
    if (c->document->is_hosted)
        return c->line | c->where.file->order << PROGRAM_LINE_BITS;
    return is_in_import(c) ? c->where.file->imported_at : c->line;
}

// Any record of a row's size.
void emit_row(compiler *c, const void *row) {
    if (next_row(c) == PROGRAM_MAX_ROWS)
        compiler_refuse(c, "the pattern needs more than %d instructions", PROGRAM_MAX_ROWS);
    program_row *added = array_add(c, &c->rows, sizeof *added);
    int *line = array_add(c, &c->lines, sizeof *line);
    if (added && line) {
        memcpy(added, row, sizeof *added);
        *line = line_of_row(c);
    }
}

void stand_at(compiler *c, const tree_node *node) {
    c->line = node->line;
    c->where = node->where;
}

void begin_statement(compiler *c, const tree_node *node) {
    if (node)
        stand_at(c, node);
    c->statement_steps = 0;
    c->spare = c->top;
}

void need_cells(compiler *c, uint cells) {
    bool for_bullet = c->runner == FOR_BULLET;
    uint limit = for_bullet ? BULLET_CELLS : THREAD_CELLS;
    if (cells > limit)
        compiler_refuse(c,
                        "%s can hold %u variables, open loops, calls, parameters and partial "
                        "results at once, and this needs more",
                        for_bullet               ? "a bullet"
                        : c->document->is_hosted ? "a script"
                                                 : "an emitter",
                        limit);
    if (c->code != ERGO_OK)
        return;
    c->current->cells = uint_max(c->current->cells, cells);
    c->result->cells = uint_max(c->result->cells, cells);
}

uint take_cell(compiler *c) {
    need_cells(c, c->spare + 1);
    return c->spare++;
}

void note_guise(compiler *c) {
    c->result->uses |= USES_FULL_MACHINE | USES_CHANGING_MACHINE | USES_GUISE;
}

static void note_needs(compiler *c, instruction i) {
    effects_of_action(&c->does, i.action, i.type);
    if (c->code == ERGO_OK && ACTION_RAMPS(i.action))
        c->result->uses |= i.action == DO_RAMP_ANGLE ? USES_ANGLE_RAMPS : USES_OTHER_RAMPS;
    if (c->code == ERGO_OK && !instruction_is_lean(i))
        c->result->uses |= USES_FULL_MACHINE | (instruction_is_rare(i) ? USES_RARE_OPCODES : 0);
}

uint emit(compiler *c, instruction i, uvec2 constant) {
    if (c->statement_steps == STATEMENT_STEPS)
        compiler_refuse(c, "the expressions of this command need more than %u operations",
                        STATEMENT_STEPS);
    i.live = c->top;
    i.starts_statement = c->statement_steps++ == 0;
    c->does.steps++;
    note_needs(c, i);
    uint row = next_row(c);
    emit_row(c, &(program_row){instruction_pack(i), 0, constant});
    return row;
}

uint emit_calculation(compiler *c, uint calculation, operand value, bool swaps) {
    uint source = value.place == IN_CELL      ? SOURCE_CELL
                  : value.place == IN_RANK    ? SOURCE_RANK
                  : value.place == IN_SETTING ? SOURCE_SETTING
                                              : SOURCE_CONSTANT;
    instruction i = {
        .calculation = calculation, .swaps = swaps, .source = source, .cell = value.cell};
    return emit(c, i, value.constant);
}

// The command shares the instruction that finishes its value.
uint emit_command(compiler *c, operand value, uint action, uint type, uint argument) {
    if (value.place != IN_ACCUMULATOR)
        emit_calculation(c, CALCULATE_LOAD, value, false);
    program_row *row = row_of(c, next_row(c) - 1);
    if (!row)
        return 0;
    instruction command = {.action = action, .type = type};
    note_needs(c, command);
    row->word |= instruction_pack(command);
    row->argument = argument;
    return next_row(c) - 1;
}

uint emit_on_cell(compiler *c, uint action, uint cell) {
    return emit(c, (instruction){.action = action, .cell = cell}, uvec2(0, 0));
}

void point_at(compiler *c, uint row, uint target) {
    if (c->code == ERGO_OK)
        row_of(c, row)->argument = target - row;
}

void emit_jump(compiler *c, operand value, uint action, jump_list *list) {
    *list = emit_command(c, value, action, 0, *list) + 1;
}

void land_jumps(compiler *c, jump_list list, uint target) {
    while (list != 0 && c->code == ERGO_OK) {
        uint row = list - 1;
        list = row_of(c, row)->argument;
        point_at(c, row, target);
    }
}
