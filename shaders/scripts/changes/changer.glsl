// For the passes over the script records of bullets.
#include "bullets/counters.glsl"
#include "bullets/tick.glsl"
#include "shared/tie.h"

layout(local_size_x = GROUP_SIZE) in;

UPDATES(script_heads);

uint script;
script_head head;
uint now;

// Takes this invocation's script, and returns whether it is in use.
bool take_script() {
    now = tick.now;
    script = tick.thread_slots + gl_GlobalInvocationID.x;
    head = load(script_heads, min(script, tick.script_capacity - 1u));
    return script < read(counters).scripts.items && head.slot != NO_INDEX;
}

// And whether it has any of these flags.
bool take_script(uint flags) {
    bool is_used = take_script();
    return is_used && has(head.flags, flags);
}

void save_flags(uint flags) {
    if (flags != head.flags)
        script_heads[script].flags = flags;
}
