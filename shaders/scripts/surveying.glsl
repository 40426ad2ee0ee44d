// Finds the soonest tick in which a script has to be woken, because it is due or a ramp or an ease
// of its ends, and whether any has a ramp.
#include "gpu/loops.glsl"
#include "shared/ease.h"

READS(script_heads);
READS(script_ramps);
READS(script_eases);

// A group gathers these first, since all would otherwise fight over the counters.
shared uint group_soonest;
shared bool group_has_ramps;

uint waking_tick(uint script, script_head head) {
    uint soonest = script_is_spent(head) ? 0u : script_due_tick(head);
    uint parts = running_quantities(head.flags);
    if (parts != 0u)
        do {
            uint part = uint(findMSB(parts & -parts));
            soonest =
                min(soonest, part < RAMPS ? fetch(script_ramps, script * RAMPS + part).last_tick
                                          : fetch(script_eases, ease_row(script, part)).last_tick);
        } while (next_bit(parts));
    return soonest;
}

// There must be a barrier after this, and another after the last look.
void start_survey() {
    if (gl_LocalInvocationID.x == 0u) {
        group_soonest = NEVER;
        group_has_ramps = false;
    }
}

void look_at(uint script) {
    script_head head = fetch(script_heads, script);
    if (head.slot == NO_INDEX)
        return;
    uint soonest = waking_tick(script, head);
    if (soonest < group_soonest) // a stale look only costs an atomic
        atomicMin(group_soonest, soonest);
    if (has(head.flags, SCRIPT_RAMPS | EASING_POLAR))
        group_has_ramps = true;
}
