// For each slot. Marks the bullets that pass the filter and whose centres are in its area. A laser
// that must be in an area is left to choose_lasers. The including pass defines BY_AREA too.
#include "bullets/selections/filter.glsl"
#include "gpu/mark.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
READS(motion);

void main() {
    uint slot = gl_GlobalInvocationID.x;
    bullet_filter wanted =
        chosen_by; // llvmpipe would load a uniform in a branch once for each lane
    bullet_state life = fetch(state, slot);
    ivec2 offset = abs(fetch(motion, slot).position - wanted.centre);
    bool inside = wanted.radius != 0 ? is_nearer(offset, ivec2(wanted.radius, 0))
                                     : all(lessThan(offset, wanted.half_size));
    bool is_beam =
        has(life.flags, BULLET_LASER) && has(wanted.flags, CHOOSES_INSIDE | CHOOSES_OUTSIDE);
    if (passes_filter(slot, life, wanted) && (!BY_AREA || is_in_area(wanted, inside)) && !is_beam)
        mark(slot, 0u);
}
