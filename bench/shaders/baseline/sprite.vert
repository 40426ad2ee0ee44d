// Reads the bullets and the styles. A quad just round each sprite's visible texels.
#include "baseline/quad.glsl"
#include "render/look.glsl"

out vec2 texel_place;
flat out vec3 sampling; // layer, level and gain

// As in render/bullet.vert.
const float LEVEL_BIAS = -0.25;
const float SHRUNKEN_GAIN = 2.1;
const float SHRUNKEN_BELOW_PIXELS = 14.0;

void main() {
    quad_vertex v = own_vertex();
    look l = look_of(uvec4(v.appearance.x, 0u, 0u, 0u));
    vec2 offset = v.corner * min(l.bounds, l.cell);
    float across = 2.0 * max(l.cell.x, l.cell.y);
    texel_place = offset * 0.5 / max(l.cell, 1e-3) + 0.5;
    sampling =
        vec3(float(l.layer), max(round(log2(float(parameters.z) / across) + LEVEL_BIAS), 0.0),
             mix(SHRUNKEN_GAIN, 1.0, smoothstep(0.0, SHRUNKEN_BELOW_PIXELS, across)));
    place(v, offset);
}
