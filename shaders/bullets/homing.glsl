// Turns a homing bullet toward the nearest target. Reads enemy_map.
#include "bullets/tick.glsl"
#include "shared/target.h"

READS(enemy_map);

// From a point to the nearest living player, or to the nearest of the enemies on the map round it.
// Zero with none.
ivec2 offset_to_quarry(ivec2 point, bool friendly) {
    ivec2 square = clamp(point >> tick.map_shift, 0, ENEMY_MAP_SIDE - 2);
    int count = !friendly ? int(tick.aim_count) : tick.enemy_count != 0u ? 4 : 0;
    nearest best = NONE_NEAR;
    int i = 0;
    do {
        ivec2 corner = square + ivec2(i & 1, i >> 1);
        ivec2 quarry = friendly ? ivec2(fetch(enemy_map, corner.y * ENEMY_MAP_SIDE + corner.x).xy)
                                : tick_row(TICK_AIMS, uint(i)).xy;
        keep_nearer(best, quarry - point);
    } while (++i < count);
    return count != 0 ? best.offset : ivec2(0);
}

uvec4 homed(uvec4 heading, ivec2 position, bool friendly, uint most) {
    if (most == 0u)
        return heading;
    ivec2 offset = offset_to_quarry(position, friendly);
    if (offset == ivec2(0))
        return heading;
    bool is_polar = course_is_forward(heading);
    uint travel = is_polar ? heading.x : vector_angle(course_velocity(heading));
    int error = int(vector_angle(offset) - travel);
    uint turn = uint(int_with_sign(min(int_magnitude(error), most), error < 0));
    if (!is_polar)
        heading.zw =
            uvec2(drift_add(uvec4(0u), vector_rotate(ivec2(heading.zw), turn_vector(turn))));
    return uvec4(heading.x + turn, heading.yzw);
}
