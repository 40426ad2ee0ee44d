// For the passes over the script records of bullets.
#include "bullets/counters.glsl"
#include "bullets/tick.glsl"
#include "shared/tie.h"

layout(local_size_x = GROUP_SIZE) in;

UPDATES(script_heads);

uint script;
script_head head;
uint now; // read before any branch, in which llvmpipe would load it for each lane

// Takes this invocation's script, and returns whether it is in use and has any of these flags.
bool take_script(uint flags) {
    now = tick.now;
    script = tick.thread_slots + gl_GlobalInvocationID.x;
    if (script >= read(counters).scripts.items)
        return false;
    head = load(script_heads, script);
    return head.slot != NO_INDEX && has(head.flags, flags);
}

void save_flags(uint flags) {
    if (flags != head.flags)
        script_heads[script].flags = flags;
}
