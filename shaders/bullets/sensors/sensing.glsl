// Where a bullet would get to by flying straight on.
#include "bullets/targets/areas.glsl"
#include "shared/sweep.h"

// The ticks for which a move can be repeated within the limit of a sweep, less a factor of two.
int foreseeable_ticks(ivec2 move) {
    int top = findMSB(int_magnitude(move.x) | int_magnitude(move.y) | 1u);
    return SWEEP_LIMIT >> min(top + 1, 28);
}

ivec2 position_after(bullet_motion path, int ticks) {
    ivec2 move = path.move;
    return path.position + move * min(ticks, foreseeable_ticks(move));
}

uvec2 sensors_near(bullet_motion path) {
    return areas_near(AREA_SENSORS,
                      box_round(path.position, position_after(path, tick.longest_lookahead)));
}
