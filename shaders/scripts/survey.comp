// For each script record of a bullet, after scripts have run. Tells the counters what a survey
// finds.
#include "bullets/counters.glsl"
#include "bullets/tick.glsl"

layout(local_size_x = GROUP_SIZE) in;

#include "scripts/surveying.glsl"

void main() {
    uint script = tick.thread_slots + gl_GlobalInvocationID.x;
    start_survey();
    barrier();
    if (script < read(counters).scripts.items)
        look_at(script);
    barrier();
    if (gl_LocalInvocationID.x != 0u)
        return;
    atomicMin(counters.soonest_script, group_soonest);
    if (group_has_ramps)
        counters.scripts_ramp = 1u;
}
