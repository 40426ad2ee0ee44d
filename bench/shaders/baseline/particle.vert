// Reads the particles. A quad for each, for render/particle_quad.frag.
#include "baseline/quad.glsl"

out vec2 offset;
flat out vec2 extent;
flat out vec3 light;

void main() {
    quad_vertex v = own_vertex();
    light = vec3(unpackHalf2x16(v.appearance.x), unpackHalf2x16(v.appearance.y).x);
    extent = unpackHalf2x16(v.appearance.z);
    offset = v.corner * 0.5 * (extent + 1.0);
    place(v, offset);
}
