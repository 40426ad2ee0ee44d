// A script's ramps hold absolute goals, so they would undo a rebound.
#include "bullets/tick.glsl"
#include "shared/script.h"

UPDATES(script_ramps);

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
