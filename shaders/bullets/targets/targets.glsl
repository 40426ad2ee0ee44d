// Reads the records of targets and the hitboxes of bullets.
#include "bullets/tick.glsl"
#include "shared/guise.h"
#include "shared/target.h"

READS(targets);
READS(target_teams);
READS(hitboxes);

// For a bullet with no teams, the passes offer only targets of the other side.
bool is_foe(uint teams, uint target) {
    return teams == 0u || has(fetch(target_teams, target), teams);
}

// The cells of the enemies' grid that a box touches, which may be none.
ivec4 enemy_cells(ivec4 box) {
    ivec4 cells = (box >> tick.grid_shift) - tick.grid.xyxy;
    return ivec4(max(cells.xy, 0), min(cells.zw, tick.grid.zw - 1));
}

sweep_shape hitbox_of(uint flags, int scale, ivec2 axis) {
    style_hitbox hitbox = hitbox_scaled(fetch(hitboxes, bullet_style(flags)), scale);
    return sweep_shape(hitbox.half_size, axis, hitbox.half_length, hitbox.radius);
}

sweep_shape sum_with(sweep_shape shape, target_record target) {
    return target_sum(shape, target.half_size, target.radius);
}

// Whether a shape, as and where it was a tick ago, already overlapped a player or an enemy.
bool was_inside(sweep_shape shape, ivec2 centre, target_record target) {
    return target.earlier.is_void == 0u &&
           sweep_inside(target_sum(shape, target.earlier.half_size, target.earlier.radius),
                        centre - target.from);
}

ivec2 point_along(ivec2 from, ivec2 to, int time) {
    return from + vector_scale(to - from, time, 16);
}
