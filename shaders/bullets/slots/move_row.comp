// For each kept slot. Copies its row of `moved_rows` to its new place in scratch.
#include "gpu/selected.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(moved_rows);
WRITES(scratch);

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (is_selected(item))
        scratch[item] = fetch(moved_rows, selected_slot(item));
}
