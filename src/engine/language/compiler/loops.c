// The two ends of a counted loop, which repeats and volleys share.
#include "language/compiler/compiler.h"

enum {
    MOST_VOLLEY_ROWS = 4096
};

// Returns the row that opens it. Its cell is the last one in use.
uint open_loop(compiler *c, operand count, bool may_skip) {
    uint row = emit_command(c, count, DO_REPEAT, 0, may_skip);
    need_cells(c, ++c->top);
    return row;
}

void close_loop(compiler *c, uint opening, bool is_volley) {
    uint cell = c->top - 1;
    is_volley = is_volley && next_row(c) - opening <= MOST_VOLLEY_ROWS;
    begin_statement(c, NULL);
    point_at(c, emit_on_cell(c, is_volley ? DO_LOOP_VOLLEY : DO_LOOP, cell), opening + 1);
    for (uint earlier = 0; is_volley && earlier < cell; earlier++)
        emit_on_cell(c, DO_SAVE, earlier);
    if (is_volley)
        point_at(c, emit_on_cell(c, DO_SKIP, cell), opening + 1);
    if (c->code == ERGO_OK && ((uvec4 *)c->rows.items)[opening].y != 0)
        point_at(c, opening, next_row(c));
    c->top = cell;
}
