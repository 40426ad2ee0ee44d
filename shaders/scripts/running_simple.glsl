// For each woken script that is simple (shared/bytecode.h). It fires nothing, so this runs it once
// and saves it.
#define SIMPLE_MACHINE true
#define RARE_OPCODES false

#include "scripts/record.glsl"

layout(local_size_x = GROUP_SIZE) in;

uvec2 cell_0, cell_1, cell_2, cell_3;
uint written_cells;

bool take_stack() {
    return true;
}

uvec2 cell_at(MACHINE self, uint cell) {
    return cell == 0u ? cell_0 : cell == 1u ? cell_1 : cell == 2u ? cell_2 : cell_3;
}

void set_cell(MACHINE self, uint cell, uvec2 value) {
    cell_0 = cell == 0u ? value : cell_0;
    cell_1 = cell == 1u ? value : cell_1;
    cell_2 = cell == 2u ? value : cell_2;
    cell_3 = cell == 3u ? value : cell_3;
    written_cells |= 1u << (cell % SIMPLE_CELLS);
}

void load_cells() {
    cell_0 = fetch(script_cells, shallow_cell(0u));
    cell_1 = fetch(script_cells, shallow_cell(1u));
    cell_2 = fetch(script_cells, shallow_cell(2u));
    cell_3 = fetch(script_cells, shallow_cell(3u));
    written_cells = 0u;
}

void save_cells() {
    if (written_cells != 0u)
        do {
            uint cell = uint(findMSB(written_cells)) % SIMPLE_CELLS;
            script_cells[shallow_cell(cell)] = cell_at(self, cell);
            written_cells &= ~(1u << cell);
        } while (written_cells != 0u);
}

void on_pass(MACHINE self, uint cell, uvec2 value) {}
void on_fire(MACHINE self, bullet_seed sown) {}
void on_volley(MACHINE self, volley_record handed) {}

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (!take_world() || item >= selected_count(SIMPLE_CHANNEL))
        return;
    resume(selected_slot(selected_count(0) + item));
    suspend();
}
