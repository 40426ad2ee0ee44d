// Walks through the targets that a bullet may touch, meeting each once.
#include "bullets/targets/targets.glsl"

READS(candidates);

struct walk {
    ivec4 cells;
    int row; // the next to open
    uint entry, end;
};

walk walk_hostile(uint count) {
    return walk(ivec4(0, 0, 0, -1), 1, 0u, count);
}

walk walk_enemies(ivec4 box) {
    ivec4 cells = enemy_cells(box);
    if (!has_cells(cells) || tick.enemy_count == 0u)
        return walk_hostile(0u);
    return walk(cells, cells.y, 0u, 0u);
}

bool walk_goes_on(walk w) {
    return w.entry < w.end || w.row <= w.cells.w;
}

// The next target, or NO_INDEX for a step that finds none. A target counts in the first cell that
// it shares with the walk.
uint walk_step(inout walk w) {
    if (w.entry == w.end) {
        int row_start = int(CANDIDATE_CELLS) + w.row * tick.grid.z;
        w.entry = fetch(candidates, row_start + w.cells.x);
        w.end = fetch(candidates, row_start + w.cells.z + 1);
        w.row++;
    }
    if (w.entry == w.end)
        return NO_INDEX;
    uint entry = fetch(candidates, w.entry++);
    bool first_column =
        has(entry, CANDIDATE_FIRST_COLUMN) || int(entry >> CANDIDATE_COLUMN_SHIFT) == w.cells.x;
    bool first_row = has(entry, CANDIDATE_FIRST_ROW) || w.row - 1 == w.cells.y;
    return first_column && first_row ? entry & CANDIDATE_TARGET_MASK : NO_INDEX;
}
