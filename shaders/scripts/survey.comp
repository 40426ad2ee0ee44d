// For each script record of a bullet, after scripts have run. Tells the counters the soonest tick
// in which one has to be woken, because it is due or a ramp or an ease of its ends, and whether any
// has a ramp.
#include "scripts/changes/changer.glsl"

READS(script_ramps);
READS(script_eases);

// A group gathers these first, since all would otherwise fight over the counters.
shared uint group_soonest;
shared bool group_has_ramps;

uint waking_tick() {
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

void main() {
    bool leads = gl_LocalInvocationID.x == 0u;
    if (leads) {
        group_soonest = NEVER;
        group_has_ramps = false;
    }
    barrier();
    if (take_script()) {
        uint soonest = waking_tick();
        if (soonest < group_soonest) // a stale look only costs an atomic
            atomicMin(group_soonest, soonest);
        if (has(head.flags, SCRIPT_RAMPS | EASING_POLAR))
            group_has_ramps = true;
    }
    barrier();
    if (leads)
        atomicMin(counters.soonest_script, group_soonest);
    if (leads && group_has_ramps)
        counters.scripts_ramp = 1u;
}
