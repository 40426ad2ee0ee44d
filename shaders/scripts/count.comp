// For each woken script. Runs it and weighs it by what it would fire. A script that fires nothing
// is saved at once; the others run again, for real, when their bullets' places are known.
#include "gpu/weigh.glsl"
#include "scripts/record.glsl"

layout(local_size_x = GROUP_SIZE) in;

void on_pass(uint cell, uvec2 value) {}
void on_fire(uint shot, uint angle, int speed, uint loop_index) {}
void on_save(uint cell, uvec2 value) {}
void on_volley(uint start, uint turns, uint loop_cell, progress gain) {}

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (!has_stack() || !is_selected(item))
        return;
    uint live = resume(selected_slot(item));
    weigh(item, fired);
    if (fired.x == 0u)
        suspend(live);
}
