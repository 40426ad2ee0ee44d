// Writes a new bullet's rows and its laser's.
#include "bullets/tick.glsl"
#include "shared/fields.h"

WRITES(motion);
WRITES(state);
WRITES(course);
WRITES(lasers);
WRITES(trails);

struct newborn {
    ivec2 position;
    bullet_state state;
    bullet_label label;
    bullet_course course;
    bullet_fields fields;
};

uvec2 id_after(uint earlier) {
    return wide_add(tick.next_id, uvec2(earlier, 0u));
}

void start_laser(inout newborn bullet, uint laser, laser_shape shape) {
    bullet.fields.traits.homing_and_extra |= laser;
    lasers[laser].shape = shape;
    lasers[laser].timers = laser_timers(0u, 0u, 0u, 0u);
}

// The rows that depend on its angle.
void launch(uint slot, newborn bullet) {
    motion[slot] = bullet_motion(bullet.position, course_move(bullet.course));
    state[slot] = bullet.state;
    course[slot] = bullet.course;
}

void pose_laser(uint slot, newborn bullet) {
    if (has(bullet.state.flags, BULLET_LASER)) {
        uint laser = traits_unpack(bullet.fields.traits).extra;
        uint angle = bullet.course.angle;
        lasers[laser].pose = laser_pose(slot, angle, angle, angle);
        trails[trail_node(laser, bullet.state.first_tick - 1u)] = bullet.position;
    }
}
