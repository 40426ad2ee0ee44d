// For each chosen bullet. Weighs it by whether it needs a record to run a script.
#include "gpu/selected.glsl"
#include "gpu/weigh.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
READS(combat);

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (!is_selected(item))
        return;
    uint slot = selected_slot(item);
    bool needs = !has(fetch(state, slot).flags, BULLET_SCRIPTED) &&
                 !has(fetch(combat, slot).flags, COMBAT_PICKUP);
    weigh(item, uvec4(uint(needs), 0u, 0u, 0u));
}
