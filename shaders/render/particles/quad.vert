// Reads particle_list and the pool. Makes the quads of BATCH_PLAIN.
#include "render/particles/corner.glsl"
#include "render/particles/quad.glsl"

void main() {
    streak s = streak_of(particle_at(own_slot()));
    quad.offset = own_corner() * (s.extent + 1.0);
    quad.extent = s.extent;
    quad.light = s.light;
    place_corner(s, 1u << BATCH_PLAIN, s.centre + times(quad.offset, s.axis));
}
