// Reads the bullets and the styles. A quad just round each sprite's visible texels.
#include "baseline/vertex.glsl"
#include "render/bullets/light.glsl"
#include "render/styles/look.glsl"

out vec2 texel_place;
flat out vec3 sampling; // layer, level and gain

void main() {
    item_vertex v = quad_vertex();
    look l = look_of(bullet_state(v.appearance.x, 0u, 0u, 0u), no_guise());
    vec2 offset = v.corner * min(l.bounds, l.cell);
    float across = 2.0 * max(l.cell.x, l.cell.y);
    texel_place = offset * 0.5 / max(l.cell, 1e-3) + 0.5;
    sampling =
        vec3(float(l.layer), sprite_level(float(SPRITE_TEXELS) / across), sprite_gain(l.cell));
    place(v, offset);
}
