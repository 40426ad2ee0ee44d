// For each bullet near a region that cannot lose a hit to it.
#include "bullets/regions/meeting_regions.glsl"
#include "gpu/selected.glsl"

layout(local_size_x = GROUP_SIZE) in;

bool hits_before(uint slot, bullet_label name, int time) {
    return false;
}

void main() {
    if (is_selected(gl_GlobalInvocationID.x))
        meet_regions(selected_slot(gl_GlobalInvocationID.x));
}
