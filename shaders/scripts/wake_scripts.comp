// For each script record of a bullet. Applies its ramps to course and motion, marks the bullet if
// the script is due to run, and frees the record once it has nothing left to do.
#include "bullets/counters.glsl"
#include "bullets/stopping.glsl"
#include "gpu/mark.glsl"
#include "scripts/ramps.glsl"

layout(local_size_x = GROUP_SIZE) in;

UPDATES(script_heads);
UPDATES(state);
UPDATES(course);
WRITES(uvec4, motion);
WRITES(uint, free_scripts);

void main() {
    uint script = tick.thread_slots + gl_GlobalInvocationID.x;
    if (script >= items_in(COUNTER_ROW_SCRIPTS))
        return;
    uvec4 head = load(script_heads, script);
    uint slot = head.x;
    bool has_ramps = has(head.z, SCRIPT_RAMPS);
    if (slot == NO_INDEX || (!has_ramps && head.y > tick.now && head.y != NEVER))
        return;
    uvec4 life = load(state, slot);
    if (!bullet_active(life, tick.now))
        return;

    uint flags = head.z;
    if (has_ramps) {
        uvec4 before = load(course, slot);
        uvec4 heading = apply_ramps(script, flags, before);
        ivec2 move = course_move(heading);
        // Within a tick's turning, and with no row to read.
        keep_facing(slot, course_move(uvec4(heading.x, before.yzw)), move,
                    course_is_forward(before));
        course[slot] = heading;
        motion[slot].zw = uvec2(move);
    }
    if (head.y <= tick.now)
        mark(slot, 0u);
    bool is_spent = head.y == NEVER && !has(flags, SCRIPT_RAMPS);
    if (is_spent) {
        state[slot].x = life.x & ~BULLET_SCRIPTED;
        free_scripts[atomicAdd(counters[COUNTER_FREE_SCRIPTS], 1u)] = script;
        script_heads[script].x = NO_INDEX;
    }
    if (flags != head.z)
        script_heads[script].z = flags;
}
