// Moves the live cells of any stack to and from its script's record.
#include "scripts/record.glsl"
#include "scripts/stack.glsl"

READS(script_deep_cells);
WRITES(script_deep_cells);

uint deep_cell(uint cell) {
    return deep_cells_before(body_script, thread_slots) + cell - SHALLOW_CELLS;
}

// These loops test at the bottom (gpu/loops.glsl). A stack has at least its link.
void load_cells() {
    uint live = machine_live_cells(self), cell = 0u;
    do
        set_cell(self, cell,
                 cell < SHALLOW_CELLS ? fetch(script_cells, shallow_cell(cell))
                                      : fetch(script_deep_cells, deep_cell(cell)));
    while (++cell < live);
}

void save_cells() {
    uint live = machine_live_cells(self);
    live = min(live, body_script < thread_slots ? THREAD_CELLS : BULLET_CELLS);
    uint cell = m.lowest_written;
    if (cell >= live)
        return;
    do {
        uvec2 value = cell_at(self, cell);
        if (cell < SHALLOW_CELLS)
            script_cells[shallow_cell(cell)] = value;
        else
            script_deep_cells[deep_cell(cell)] = value;
    } while (++cell < live);
}
