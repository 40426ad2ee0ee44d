// Carries out eases, for bullets and for emitters. Each clears the bits in `flags` of those that
// end.
#include "gpu/loops.glsl"
#include "shared/ease.h"

UPDATES(script_ramps);
READS(script_eases);

bullet_course apply_velocity_ease(uint script, inout uint flags, bullet_course heading, uint now) {
    script_ramp x = load(script_ramps, script * RAMPS + QUANTITY_VELOCITY_X);
    script_ramp y = load(script_ramps, script * RAMPS + QUANTITY_VELOCITY_Y);
    flags = flags_after_ease(flags, EASING_VELOCITY, x, now);
    return course_with_eased_velocity(heading, x, y, now);
}

// Gives the coming move, for a script that eases x or y. The two share their curve if they can.
ivec2 apply_position_eases(uint script, inout uint flags, ivec2 position, ivec2 move, uint now) {
    script_ramp x = fetch(script_eases, ease_row(script, QUANTITY_X));
    script_ramp y = fetch(script_eases, ease_row(script, QUANTITY_Y));
    bvec2 eases = bvec2(has(flags, EASING(QUANTITY_X)), has(flags, EASING(QUANTITY_Y)));
    bool are_alike = x.last_tick == y.last_tick && x.rate.y == y.rate.y;
    ivec2 left = ivec2(0);
    bool is_for_x = eases.x, goes_on;
    do {
        int share = ease_share_left(is_for_x ? x : y, now + 1u);
        if (is_for_x)
            left.x = share;
        if (!is_for_x || are_alike)
            left.y = share;
        goes_on = is_for_x && eases.y && !are_alike;
        is_for_x = false;
    } while (goes_on);
    flags = flags_after_ease(flags, EASING(QUANTITY_X), x, now);
    flags = flags_after_ease(flags, EASING(QUANTITY_Y), y, now);
    return ivec2(has(flags, EASING(QUANTITY_X)) ? eased_move(x, left.x, position.x) : move.x,
                 has(flags, EASING(QUANTITY_Y)) ? eased_move(y, left.y, position.y) : move.y);
}
