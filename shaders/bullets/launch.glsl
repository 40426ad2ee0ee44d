// Writes a new bullet's rows and its laser's.
#include "bullets/tick.glsl"
#include "shared/laser.h"

UPDATES(motion);
UPDATES(state);
UPDATES(label);
UPDATES(course);
UPDATES(rates);
UPDATES(traits);
WRITES(uvec4, lasers);
WRITES(uvec2, trails);

struct newborn {
    ivec2 position;
    uvec4 state, label, course, rates, traits;
};

uvec2 id_after(uint earlier) {
    return wide_add(tick.next_id, uvec2(earlier, 0u));
}

uvec4 state_at_birth(uint flags, uint start, uint lifetime) {
    return uvec4(flags | BULLET_ALIVE, start, lifetime == 0u ? NEVER : start + lifetime - 1u, 0u);
}

void start_laser(inout newborn bullet, uint laser, uvec4 shape) {
    bullet.traits.w = (bullet.traits.w & 0xFFFF0000u) | laser;
    lasers[laser_row(laser, LASER_SHAPE)] = shape;
    lasers[laser_row(laser, LASER_TIMERS)] = uvec4(0u);
}

// The rows that depend on its angle.
void launch(uint slot, newborn bullet) {
    motion[slot] = uvec4(bullet.position, course_move(bullet.course));
    state[slot] = bullet.state;
    course[slot] = bullet.course;
    if (has(bullet.state.x, BULLET_LASER)) {
        uint laser = traits_unpack(bullet.traits).extra;
        lasers[laser_row(laser, LASER_POSE)] = uvec4(slot, bullet.course.xxx);
        trails[trail_node(laser, bullet.state.y - 1u)] = uvec2(bullet.position);
    }
}

void describe(uint slot, newborn bullet) {
    label[slot] = bullet.label;
    rates[slot] = bullet.rates;
    traits[slot] = bullet.traits;
}

// Until it has been aimed, a bullet keeps this in place of its regions: the radius it starts at.
#define AWAITS_AIM 0x80000000u

ivec2 moved_out(newborn bullet, int radius) {
    return position_clamp(bullet.position +
                          vector_scale(turn_vector(bullet.course.x), radius, UNIT_BITS));
}
