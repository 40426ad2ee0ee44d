// Adds to a bullet's Cartesian velocity, and to the move that it is about to make.
#include "bullets/tick.glsl"

UPDATES(motion);
UPDATES(course);

void push(uint slot, uvec4 path, ivec2 gain) {
    uvec4 heading = load(course, slot);
    ivec2 drift = drift_add(heading, gain);
    ivec2 change = ivec2(speed_to_move(drift.x) - speed_to_move(int(heading.z)),
                         speed_to_move(drift.y) - speed_to_move(int(heading.w)));
    course[slot].zw = uvec2(drift);
    motion[slot].zw = uvec2(bullet_move(path) + change);
}
