// For each laser record. Marks its bullet if that passes the filter, and the beam touches its area.
#define BY_LABEL true
#define BY_ALL true

#include "bullets/lasers/beam.glsl"
#include "bullets/selections/filter.glsl"
#include "gpu/mark.glsl"
#include "shared/target.h"

layout(local_size_x = GROUP_SIZE) in;

READS(counters);
READS(state);
READS(motion);
READS(lasers);

void main() {
    uint laser = gl_GlobalInvocationID.x;
    if (laser >= read(counters).lasers.items || fetch(lasers, laser).shape.kind == 0u)
        return;
    laser_pose pose = fetch(lasers, laser).pose;
    bullet_state life = fetch(state, pose.slot);
    beam b = beam_of(laser, fetch(lasers, laser).shape, min(life.first_tick, tick.now + 1u),
                     fetch(motion, pose.slot).position, pose);
    bool inside = false;
    uint part = 0u;
    do {
        capsule piece = beam_piece(b, part);
        inside = sweep_inside(target_sum(piece.shape, chosen_by.half_size, chosen_by.radius),
                              chosen_by.centre - piece.centre) ||
                 inside;
    } while (!inside && ++part < b.pieces);
    if (passes_filter(pose.slot, life, chosen_by) && is_in_area(chosen_by, inside))
        mark(pose.slot, 0u);
}
