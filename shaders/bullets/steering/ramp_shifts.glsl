// A script's ramps hold absolute goals, so they would undo a rebound.
#include "bullets/tick.glsl"
#include "shared/script.h"

UPDATES(script_ramps);

// They go on from the new course at the same rates, as a bullet's own rates do.
void shift_ramps(uint script, bullet_course before, bullet_course after) {
    uint row = script * RAMP_ROWS;
    script_ramps[row].x = load(script_ramps, row).x + after.angle - before.angle;
    script_ramps[row + 2u].x =
        load(script_ramps, row + 2u).x + uint(after.drift.x - before.drift.x);
    script_ramps[row + 3u].x =
        load(script_ramps, row + 3u).x + uint(after.drift.y - before.drift.y);
}
