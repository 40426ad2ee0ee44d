// Turns a homing bullet toward the nearest target.
#include "bullets/targets/quarry.glsl"
#include "shared/steering.h"

READS(cell_quarries, scratch);

void try_offset(ivec2 offset, inout ivec2 best, inout uvec2 least) {
    uvec2 square = vector_square(offset);
    bool nearer = comes_before(offset, square, best, least);
    best = nearer ? offset : best;
    least = nearer ? square : least;
}

// Returns false if the point's cell has no list.
bool looks_up_enemy(ivec2 point, out ivec2 best) {
    ivec2 cell = (point >> tick.quarry_shift) - tick.quarry_grid.xy;
    bool on_grid = all(lessThan(uvec2(cell), uvec2(tick.quarry_grid.zw)));
    int index = on_grid ? cell.y * tick.quarry_grid.z + cell.x : 0;
    cell_quarries listed = fetch(scratch, index);
    best = listed.first.xy - point;
    uvec2 least = vector_square(best);
    try_offset(listed.first.zw - point, best, least);
    try_offset(listed.second.xy - point, best, least);
    try_offset(listed.second.zw - point, best, least);
    return on_grid && listed.first.x != TOO_MANY;
}

bullet_course homed(bullet_course heading, ivec2 position, bool friendly, uint most) {
    ivec2 offset;
    bool is_listed = looks_up_enemy(position, offset);
    if (most != 0u && !(friendly && is_listed))
        offset = offset_to_quarry(position, friendly);
    return course_homed(heading, offset, most);
}
