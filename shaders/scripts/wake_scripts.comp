// For each script record of a bullet. Applies its ramps to course and motion, marks the bullet if
// the script is due to run, and frees the record once it has nothing left to do.
#include "gpu/mark.glsl"
#include "scripts/changes/changer.glsl"
#include "scripts/ramps.glsl"
#include "scripts/turning.glsl"

PARAMETERS(wake_parameters);
UPDATES(state);
WRITES(free_scripts);
WRITES(label);
READS(script_registers);

void free_record(bullet_state life) {
    state[head.slot].flags = life.flags & ~BULLET_SCRIPTED;
    label[head.slot].script = fetch(script_registers, script).origin.family;
    free_scripts[atomicAdd(counters.free_scripts, 1u)] = script;
    script_heads[script].slot = NO_INDEX;
}

void main() {
    uint simple_flag = given().sorts_out_simple != 0u ? SCRIPT_SIMPLE : 0u;
    if (!take_script())
        return;
    bool has_ramps = WITH_RAMPS && has(head.flags, RAMPING_FLAGS),
         is_due = script_is_due(head, now);
    if (!has_ramps && !is_due && !script_is_spent(head))
        return;
    bullet_state life = load(state, head.slot);
    if (!bullet_active(life, now))
        return;

    uint flags = head.flags;
    if (has_ramps) {
        bullet_course before = course_at(head.slot);
        change_course(head.slot, before, apply_ramps(script, flags, before, now), NO_INDEX);
    }
    if (is_due)
        mark(head.slot, has(flags, simple_flag) ? SIMPLE_CHANNEL : 0u);
    if (script_is_spent(script_head(head.slot, head.clock, flags, 0u)))
        free_record(life);
    save_flags(flags);
}
