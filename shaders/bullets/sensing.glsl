// Where a bullet would get to by flying straight on.
#include "bullets/areas.glsl"
#include "shared/sweep.h"

// The ticks for which a move can be repeated within the limit of a sweep, less a factor of two.
int foreseeable_ticks(ivec2 move) {
    int top = findMSB(int_magnitude(move.x) | int_magnitude(move.y) | 1u);
    return SWEEP_LIMIT >> min(top + 1, 28);
}

ivec2 position_after(uvec4 path, int ticks) {
    ivec2 move = bullet_move(path);
    return bullet_position(path) + move * min(ticks, foreseeable_ticks(move));
}

uvec2 sensors_near(uvec4 path) {
    return areas_near(AREA_SENSORS, box_round(bullet_position(path),
                                              position_after(path, tick.longest_lookahead)));
}
