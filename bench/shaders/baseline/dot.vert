// Reads the bullets and the styles. A quad for each bullet too small for a sprite.
#include "baseline/quad.glsl"
#include "render/look.glsl"

out vec2 offset;
flat out vec4 paint; // tint and radius

void main() {
    quad_vertex v = own_vertex();
    paint = vec4(tint_of(v.appearance.x), look_of(uvec4(v.appearance.x, 0u, 0u, 0u)).dot_radius);
    offset = v.corner * (paint.w + 0.5);
    v.axis = vec2(1.0, 0.0);
    place(v, offset);
}
