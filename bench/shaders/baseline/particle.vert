// Reads the particles. A quad for each long one.
#include "baseline/vertex.glsl"

out vec2 offset;
flat out vec2 extent;
flat out vec3 light;

void main() {
    item_vertex v = quad_vertex();
    light = particle_light(v);
    extent = particle_extent(v);
    offset = v.corner * 0.5 * (extent + 1.0);
    place(v, offset);
}
