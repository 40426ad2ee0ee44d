// Gives a scripted bullet a new course, and the move that goes with it.
#include "bullets/steering/stopping.glsl"

UPDATES(uvec4, course);
WRITES(motion);
RECASTS(uvec4, bullet_course);
RECASTS(bullet_course, uvec4);

bullet_course course_at(uint slot) {
    return as_bullet_course(load(course, slot));
}

// For a change of its angle alone, which cannot stop it.
void turn_course(uint slot, bullet_course heading) {
    course[slot].x = heading.angle;
    motion[slot].move = course_move(heading);
}

void change_course(uint slot, bullet_course before, bullet_course heading) {
    ivec2 move = course_move(heading);
    // Within a tick's turning, and with no row to read.
    keep_facing(slot, course_move(bullet_course(heading.angle, before.speed, before.drift)), move,
                course_is_forward(before));
    course[slot] = as_uvec4(heading);
    motion[slot].move = move;
}
