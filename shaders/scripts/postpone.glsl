// Makes a script miss this tick, and go on afterward from where it was.
#include "bullets/tick.glsl"

UPDATES(script_ramps);

void postpone(uint script, inout script_head head) {
    head.clock += head.clock == NEVER ? 0u : 1u;
    for (uint parts = head.flags & SCRIPT_RAMPS; parts != 0u; parts &= parts - 1u) {
        uint row = script * RAMPS + uint(findLSB(parts));
        script_ramps[row].last_tick = load(script_ramps, row).last_tick + 1u;
    }
}
