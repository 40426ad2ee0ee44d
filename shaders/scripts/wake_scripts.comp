// For each script record of a bullet. Applies its ramps to course and motion, marks the bullet if
// the script is due to run, and frees the record once it has nothing left to do.
#include "bullets/counters.glsl"
#include "bullets/steering/stopping.glsl"
#include "bullets/tick.glsl"
#include "gpu/mark.glsl"
#include "scripts/ramps.glsl"

layout(local_size_x = GROUP_SIZE) in;

UPDATES(script_heads);
UPDATES(state);
UPDATES(course);
WRITES(motion);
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
    bool has_ramps = has(head.flags, SCRIPT_RAMPS);
    bool is_due = script_is_due(head, now);
    if (slot == NO_INDEX || (!has_ramps && !is_due && head.clock != NEVER))
        return;
    bullet_state life = load(state, slot);
    if (!bullet_active(life, now))
        return;

    uint flags = head.flags;
    if (has_ramps) {
        bullet_course before = load(course, slot);
        bullet_course heading = apply_ramps(script, flags, before, now);
        ivec2 move = course_move(heading);
        // Within a tick's turning, and with no row to read.
        keep_facing(slot, course_move(bullet_course(heading.angle, before.speed, before.drift)),
                    move, course_is_forward(before));
        course[slot] = heading;
        motion[slot].move = move;
    }
    if (is_due)
        mark(slot, 0u);
    bool is_spent = head.clock == NEVER && !has(flags, SCRIPT_RAMPS);
    if (is_spent) {
        state[slot].flags = life.flags & ~BULLET_SCRIPTED;
        label[slot].script = fetch(script_registers, script).origin.family;
        free_scripts[atomicAdd(counters.free_scripts, 1u)] = script;
        script_heads[script].slot = NO_INDEX;
    }
    if (flags != head.flags)
        script_heads[script].flags = flags;
}
