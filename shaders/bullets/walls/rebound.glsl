// Turns a bullet's course back from the wall that cut its move short.
#include "bullets/steering/ramp_shifts.glsl"
#include "shared/wall.h"

READS(label);
READS(rates);
READS(traits);
UPDATES(uvec4, course);
RECASTS(uvec4, bullet_course);
RECASTS(bullet_course, uvec4);
WRITES(lasers);

#ifndef IS_PLAIN
#define IS_PLAIN false
#endif

// More than the rounding of a move, so that a bullet cannot meet one wall for ever.
#define LEAST_PARTING 4

// The velocity at the very time of the touch is mirrored in the wall's frame, so a bullet that
// gains `gain` in each tick keeps its energy.
bullet_course rebounded(bullet_course heading, wall_touch touch, ivec2 gain, out bool flips) {
    ivec2 normal = turn_vector(touch.normal);
    int time = int(touch.time & TOUCH_TIME_MASK);
    heading.drift = drift_add(heading, vector_scale(gain, time - SWEEP_END / 2, 16));
    int parting = vector_along(course_move(heading), normal) - touch.push;
    int kick = 0;
    flips = parting < 0;
    if (flips) {
        heading.angle = 2u * touch.normal + TURN_HALF - heading.angle;
        heading.drift = drift_clamp(vector_mirrored(heading.drift, normal));
        kick = 2 * touch.push;
    }
    kick += max(LEAST_PARTING - abs(parting) - speed_to_move(vector_along(gain / 2, normal)), 0);
    kick = clamp(kick, -1000 * PIXEL, 1000 * PIXEL) * (1 << (SPEED_BITS - POSITION_BITS));
    heading.drift = drift_add(heading, vector_scale(normal, kick, UNIT_BITS));
    heading.drift = drift_add(heading, -(gain / 2));
    return heading;
}

void rebound(uint slot, uint flags, wall_touch touch) {
    bullet_course before = as_bullet_course(load(course, slot));
    bool scripted = !IS_PLAIN && has(flags, BULLET_SCRIPTED);
    uint script = scripted ? fetch(label, slot).script : 0u;
    ivec2 gain = drift_clamp(fetch(rates, slot).drift + (scripted ? ramp_gains(script) : ivec2(0)));
    bool flips;
    bullet_course after = rebounded(before, touch, gain, flips);
    course[slot] = as_uvec4(after);
    if (scripted)
        shift_ramps(script, before, after, turn_between(before, after, flips));
    if (!IS_PLAIN && has(flags, BULLET_LASER))
        lasers[traits_unpack(fetch(traits, slot)).extra].timers.flags = LASER_BOUNCED;
}
