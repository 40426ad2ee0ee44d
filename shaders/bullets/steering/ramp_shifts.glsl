// A script's ramps hold absolute goals, so they would undo a rebound.
#include "bullets/tick.glsl"
#include "shared/script.h"

READS(script_heads);
UPDATES(script_ramps);

// The acceleration of a script's running `accel`.
ivec2 ramp_gains(uint script) {
    uint flags = fetch(script_heads, script).flags;
    return ivec2(ramp_gain(load(script_ramps, script * RAMPS + RAMP_DRIFT_X), RAMP_DRIFT_X, flags),
                 ramp_gain(load(script_ramps, script * RAMPS + RAMP_DRIFT_Y), RAMP_DRIFT_Y, flags));
}

void shift_ramp(uint script, uint part, bullet_course before, bullet_course after) {
    uint row = script * RAMPS + part;
    script_ramps[row].goal = ramp_goal_shifted(load(script_ramps, row).goal, part, before, after);
}

// They go on from the new course at the same rates, as a bullet's own rates do.
void shift_ramps(uint script, bullet_course before, bullet_course after) {
    shift_ramp(script, RAMP_ANGLE, before, after);
    shift_ramp(script, RAMP_DRIFT_X, before, after);
    shift_ramp(script, RAMP_DRIFT_Y, before, after);
}
