// Makes a script miss this tick, and go on afterward from where it was.
#include "bullets/tick.glsl"
#include "shared/tie.h"

WRITES(script_ramps);
WRITES(script_eases);
WRITES(script_ties);

void postpone(uint script, inout script_head head) {
    head.clock += head.clock == NEVER ? 0u : 1u;
    uint parts = running_quantities(head.flags);
    for (; parts != 0u; parts &= parts - 1u) {
        uint part = uint(findLSB(parts));
        if (part < RAMPS)
            script_ramps[script * RAMPS + part].last_tick++;
        else
            script_eases[ease_row(script, part)].last_tick++;
    }
    // An emitter's age stands still in a pause, and a bullet's does not.
    if (has(head.flags, SCRIPT_TIED) && script >= tick.thread_slots) {
        script_ties[script].path.postponed++;
        head.flags |= SCRIPT_LAGS;
    }
}
