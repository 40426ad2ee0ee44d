// For each script record of a bullet. Applies its ramps to course and motion, marks the bullet if
// the script is due to run, and frees the record once it has nothing left to do.
#include "bullets/counters.glsl"
#include "bullets/tick.glsl"
#include "gpu/mark.glsl"
#include "scripts/ramps.glsl"
#include "scripts/turning.glsl"

layout(local_size_x = GROUP_SIZE) in;

UPDATES(script_heads);
UPDATES(state);
UPDATES(course);
WRITES(free_scripts);
WRITES(label);
READS(script_registers);

void main() {
    uint script = tick.thread_slots + gl_GlobalInvocationID.x;
    uint now = tick.now; // before any branch, in which llvmpipe would load it for each lane
    if (script >= read(counters).scripts.items)
        return;
    script_head head = load(script_heads, script);
    uint slot = head.slot;
    bool has_ramps = running_ramps(head.flags) != 0u;
    bool is_due = script_is_due(head, now);
    if (slot == NO_INDEX || (!has_ramps && !is_due && !script_is_spent(head)))
        return;
    bullet_state life = load(state, slot);
    if (!bullet_active(life, now))
        return;

    uint flags = head.flags;
    if (has_ramps) {
        bullet_course before = load(course, slot);
        change_course(slot, before, apply_ramps(script, flags, before, now));
    }
    if (is_due)
        mark(slot, 0u);
    bool is_spent = script_is_spent(script_head(slot, head.clock, flags, 0u));
    if (is_spent) {
        state[slot].flags = life.flags & ~BULLET_SCRIPTED;
        label[slot].script = fetch(script_registers, script).origin.family;
        free_scripts[atomicAdd(counters.free_scripts, 1u)] = script;
        script_heads[script].slot = NO_INDEX;
    }
    if (flags != head.flags)
        script_heads[script].flags = flags;
}
