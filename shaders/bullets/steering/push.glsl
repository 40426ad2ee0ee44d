// Adds to a bullet's Cartesian velocity, and to the move that it is about to make.
#include "bullets/tick.glsl"

UPDATES(motion);
UPDATES(course);

void push(uint slot, bullet_motion path, ivec2 gain) {
    bullet_course heading = load(course, slot);
    ivec2 drift = drift_add(heading, gain);
    ivec2 change = ivec2(speed_to_move(drift.x) - speed_to_move(heading.drift.x),
                         speed_to_move(drift.y) - speed_to_move(heading.drift.y));
    course[slot].drift = drift;
    motion[slot].move = path.move + change;
}
