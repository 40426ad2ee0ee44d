// The grid in which homing shots look up the enemies that may be nearest (shaders/shared/target.h).
// A cell costs about as much as three shots that go down the tree, so it is only for many shots.
#include "bullets/bullets.h"

enum {
    SHOTS_FOR_EACH_CELL = 4, // at least
    LEAST_CELLS_FOR_EACH_ENEMY = 8,
    CELLS_FOR_EACH_ENEMY = 64,
    FEWEST_ENEMIES = 4,
};

_Static_assert(sizeof(cell_quarries) <= SHOTS_FOR_EACH_CELL * sizeof(uvec4), "they fit in scratch");

void quarries_plan(simulation *s) {
    tick_constants *constants = &s->constants;
    uint enemies = constants->enemy_count;
    uint most = uint_min(s->state.live / SHOTS_FOR_EACH_CELL, enemies * CELLS_FOR_EACH_ENEMY);
    constants->quarry_grid = ivec4(0, 0, 0, 0);
    if (!(s->state.uses & USES_HOMING) || enemies < FEWEST_ENEMIES ||
        most < enemies * LEAST_CELLS_FOR_EACH_ENEMY)
        return;
    ivec4 box = constants->bounds, cells;
    int shift = POSITION_BITS;
    do {
        shift++;
        cells = ivec4(box.x >> shift, box.y >> shift, (box.z >> shift) - (box.x >> shift) + 1,
                      (box.w >> shift) - (box.y >> shift) + 1);
    } while ((uint)(cells.z * cells.w) > most);
    constants->quarry_shift = shift;
    constants->quarry_grid = cells;
}

void quarries_list(const simulation *s) {
    ivec4 cells = s->constants.quarry_grid;
    gpu_dispatch_items(s->passes.list_quarries, (uint)(cells.z * cells.w));
}
