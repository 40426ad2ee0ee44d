// A script's ramps hold absolute goals, so they would undo a rebound.
#include "bullets/tick.glsl"
#include "shared/ease.h"

READS(script_heads);
UPDATES(script_ramps);

// The acceleration of a script's running `accel`.
ivec2 ramp_gains(uint script) {
    uint flags = fetch(script_heads, script).flags;
    return ivec2(ramp_gain(load(script_ramps, script * RAMPS + RAMP_DRIFT_X), RAMP_DRIFT_X, flags),
                 ramp_gain(load(script_ramps, script * RAMPS + RAMP_DRIFT_Y), RAMP_DRIFT_Y, flags));
}

// They go on from the new course at the same rates, as a bullet's own rates do.
void shift_ramps(uint script, bullet_course before, bullet_course after, course_turn turn) {
    uint row = script * RAMPS;
    velocity_ease rows = velocity_ease(load(script_ramps, row + RAMP_DRIFT_X),
                                       load(script_ramps, row + RAMP_DRIFT_Y));
    velocity_ease turned = velocity_ease_turned(rows, turn);
    bool eases = has(fetch(script_heads, script).flags, EASING_VELOCITY);
    script_ramps[row + RAMP_ANGLE].goal =
        ramp_goal_shifted(load(script_ramps, row + RAMP_ANGLE).goal, RAMP_ANGLE, before, after);
    script_ramps[row + RAMP_DRIFT_X].goal =
        eases ? turned.x.goal : ramp_goal_shifted(rows.x.goal, RAMP_DRIFT_X, before, after);
    script_ramps[row + RAMP_DRIFT_Y].goal =
        eases ? turned.y.goal : ramp_goal_shifted(rows.y.goal, RAMP_DRIFT_Y, before, after);
    if (eases) {
        script_ramps[row + RAMP_DRIFT_X].rate.x = turned.x.rate.x;
        script_ramps[row + RAMP_DRIFT_Y].rate.x = turned.y.rate.x;
    }
}
