// Gives a scripted bullet a new course, and the move that goes with it.
#include "bullets/steering/stopping.glsl"

WRITES(course);
WRITES(motion);

void change_course(uint slot, bullet_course before, bullet_course heading) {
    ivec2 move = course_move(heading);
    // Within a tick's turning, and with no row to read.
    keep_facing(slot, course_move(bullet_course(heading.angle, before.speed, before.drift)), move,
                course_is_forward(before));
    course[slot] = heading;
    motion[slot].move = move;
}
