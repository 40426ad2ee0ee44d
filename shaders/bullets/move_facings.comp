// For each kept slot. Copies its word of `facings` to its new place in `axes`, which is free
// between ticks.
#include "gpu/selected.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(facings);
WRITES(uint, axes);

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (is_selected(item))
        axes[item] = fetch(facings, selected_slot(item)).x;
}
