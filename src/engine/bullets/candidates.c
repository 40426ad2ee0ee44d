// The uniform grid of enemies that players' shots walk through (shaders/shared/target.h).
#include "bullets/bullets.h"

#include <string.h>

enum {
    SMALLEST_CELL_SHIFT = POSITION_BITS + 4,
    CELLS_FOR_EACH_ENEMY = 8,
    FEWEST_CELLS = 256,
    MOST_IN_A_CELL = 48, // with more, going down the tree is quicker
};

static ivec4 bounds_of(const simulation *s, uint enemy) {
    return s->enemy_bounds[enemy];
}

static ivec4 cells_of(ivec4 bounds, int shift) {
    return ivec4(bounds.x >> shift, bounds.y >> shift, bounds.z >> shift, bounds.w >> shift);
}

static int64_t area_of(ivec4 cells) {
    return (int64_t)(cells.z - cells.x + 1) * (cells.w - cells.y + 1);
}

// Cells are as small as they can be while an enemy touches about four.
static bool suits(const simulation *s, ivec4 all, int shift) {
    int64_t count = s->constants.enemy_count;
    ivec4 cells = cells_of(all, shift);
    if (int_max(cells.z - cells.x, cells.w - cells.y) >= GRID_MAX_SIDE ||
        area_of(cells) > int_clamp((int)count * CELLS_FOR_EACH_ENEMY, FEWEST_CELLS, GRID_MAX_CELLS))
        return false;
    int64_t entries = 0;
    for (uint i = 0; i < count; i++)
        entries += area_of(cells_of(bounds_of(s, i), shift));
    return entries <= GRID_MAX_ENTRIES && entries <= 4 * count + FEWEST_CELLS;
}

static void choose_grid(simulation *s) {
    for (uint i = 0; i < s->constants.enemy_count; i++)
        s->enemy_bounds[i] = target_bounds(s->targets[TARGET_ENEMIES + i], SWEEP_BAND);
    ivec4 all = bounds_of(s, 0);
    for (uint i = 1; i < s->constants.enemy_count; i++)
        all = box_joined(all, bounds_of(s, i));
    int shift = SMALLEST_CELL_SHIFT;
    while (!suits(s, all, shift))
        shift++;
    ivec4 cells = cells_of(all, shift);
    s->constants.grid_shift = shift;
    s->constants.grid = ivec4(cells.x, cells.y, cells.z - cells.x + 1, cells.w - cells.y + 1);
}

// Counts the enemy in each of its cells, or else writes its entries below their ends.
static inline void visit_cells(uint *candidates, ivec4 grid, ivec4 cells, uint enemy, bool writes) {
    for (int y = cells.y; y <= cells.w; y++)
        for (int x = cells.x; x <= cells.z; x++) {
            uint *cell = &candidates[(int)CANDIDATE_CELLS + (y - grid.y) * grid.z + x - grid.x];
            if (!writes)
                ++*cell;
            else
                candidates[--*cell] = (TARGET_ENEMIES + enemy) |
                                      (x == cells.x ? CANDIDATE_FIRST_COLUMN : 0) |
                                      (y == cells.y ? CANDIDATE_FIRST_ROW : 0) |
                                      (uint)(x - grid.x) << CANDIDATE_COLUMN_SHIFT;
        }
}

// Returns the words in use.
static uint build_grid(simulation *s) {
    choose_grid(s);
    uint count = s->constants.enemy_count;
    ivec4 grid = s->constants.grid;
    int shift = s->constants.grid_shift;
    uint cells = (uint)(grid.z * grid.w) + 1;
    uint *starts = s->candidates + CANDIDATE_CELLS;
    memset(starts, 0, cells * sizeof *starts);
    for (uint i = 0; i < count; i++)
        visit_cells(s->candidates, grid, cells_of(bounds_of(s, i), shift), i, false);
    uint end = CANDIDATE_CELLS + cells, fullest = 0;
    for (uint cell = 0; cell < cells; cell++) {
        fullest = uint_max(fullest, starts[cell]);
        starts[cell] = end += starts[cell];
    }
    s->constants.enemies_pile = fullest > MOST_IN_A_CELL;
    for (uint i = count; i-- > 0;)
        visit_cells(s->candidates, grid, cells_of(bounds_of(s, i), shift), i, true);
    return end;
}

static uint larger_bytes(uint a, uint b) {
    uint larger = 0;
    for (uint byte = 0xFF; byte; byte <<= 8)
        larger |= uint_max(a & byte, b & byte);
    return larger;
}

static void add_outline(uvec4 *row, uint outline) {
    if (row->w)
        row->w = larger_bytes(row->w, outline);
    else
        *row = uvec4(outline, row->x, row->y, row->z);
}

// The bytes of an outline for one axis, as those for x.
static uint outline_along(int low, int high, int cell, int shift) {
    return (uint)(outline_edge(low, cell, shift) ^ 0xFF) | (uint)outline_edge(high, cell, shift)
                                                               << 16;
}

static void send_outlines(simulation *s) {
    ivec4 grid = s->constants.grid;
    int shift = s->constants.grid_shift;
    uvec4 *outlines = s->outlines;
    size_t bytes = (size_t)(grid.z * grid.w) * sizeof *outlines;
    memset(outlines, 0, bytes);
    for (uint enemy = 0; enemy < s->constants.enemy_count; enemy++) {
        ivec4 bounds = bounds_of(s, enemy), cells = cells_of(bounds, shift);
        int left = int_max(cells.x - 1, grid.x), top = int_max(cells.y - 1, grid.y);
        uint across[GRID_MAX_SIDE];
        for (int x = left; x <= cells.z; x++)
            across[x - left] = outline_along(bounds.x, bounds.z, x, shift);
        for (int y = top; y <= cells.w; y++) {
            uint down = outline_along(bounds.y, bounds.w, y, shift) << 8;
            for (int x = left; x <= cells.z; x++)
                add_outline(&outlines[(y - grid.y) * grid.z + x - grid.x], across[x - left] | down);
        }
    }
    gpu_upload(buffer(s, BUFFER_OUTLINES), 0, bytes, outlines);
}

void candidates_send(simulation *s) {
    s->constants.enemies_pile = false;
    uint words = s->constants.enemy_count > 0 ? build_grid(s) : CANDIDATE_CELLS;
    gpu_upload(buffer(s, BUFFER_CANDIDATES), 0, words * sizeof *s->candidates, s->candidates);
    if (s->constants.enemy_count > 0)
        send_outlines(s);
}
