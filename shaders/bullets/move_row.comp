// For each kept slot. Copies its row of `source` to its new place in scratch.
#include "gpu/selected.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(source);
WRITES(uvec4, scratch);

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (is_selected(item))
        scratch[item] = fetch(source, selected_slot(item));
}
