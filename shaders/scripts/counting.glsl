// For each woken script. Runs it and weighs it by what it would fire. A script that fires nothing
// is saved at once; the others run again, for real, when their bullets' places are known.
#include "gpu/weigh.glsl"
#include "scripts/cells.glsl"

layout(local_size_x = GROUP_SIZE) in;

RECASTS(fire_counts, uvec4);

void on_pass(MACHINE self, uint cell, uvec2 value) {}
void on_fire(MACHINE self, bullet_seed sown) {}
void on_volley(MACHINE self, volley_record handed) {}

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (!take_world() || !is_selected(item))
        return;
    resume(selected_slot(item));
    weigh(item, as_uvec4(m.progress.fired));
    if (m.progress.fired.bullets == 0u)
        suspend();
}
