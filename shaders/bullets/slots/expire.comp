// For each bullet in channel 1: one that ends with nothing near it, and nothing to free, show or
// report. Removes it, as the contact pass would at thirty times the cost.
#include "bullets/counters.glsl"
#include "gpu/selected.glsl"

layout(local_size_x = GROUP_SIZE) in;

UPDATES(state);

void main() {
    uint item = gl_GlobalInvocationID.x, count = selected_count(1);
    if (item >= count)
        return;
    uint slot = selected_slot(read(selection).starts.y + item);
    state[slot].flags = load(state, slot).flags & ~BULLET_ALIVE;
    if (item == 0u)
        atomicAdd(counters.died, count);
}
