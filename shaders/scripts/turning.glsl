// Gives a scripted bullet a new course, and the move that goes with it.
#include "bullets/steering/stopping.glsl"
#include "shared/script.h"

UPDATES(uvec4, course);
WRITES(motion);
RECASTS(uvec4, bullet_course);
RECASTS(bullet_course, uvec4);

bullet_course course_at(uint slot) {
    return as_bullet_course(load(course, slot));
}

// `part` is the only one that may have changed, or NO_INDEX. A turn cannot stop a bullet.
void change_course(uint slot, bullet_course before, bullet_course heading, uint part) {
    ivec2 move = course_move(heading);
    // Within a tick's turning, and with no row to read.
    ivec2 last_move = course_move(bullet_course(heading.angle, before.speed, before.drift));
    if (part != RAMP_ANGLE)
        keep_facing(slot, last_move, move, course_is_forward(before));
    if (part == NO_INDEX)
        course[slot] = as_uvec4(heading);
    else
        course[slot][part % RAMPS] = course_part(heading, part);
    motion[slot].move = move;
}
