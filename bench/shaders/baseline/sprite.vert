// Reads the bullets and the styles. A quad just round each sprite's visible texels.
#include "baseline/vertex.glsl"
#include "render/bullets/light.glsl"
#include "render/styles/look.glsl"
#include "render/styles/sprite_cell.glsl"

out vec2 texel_place;
flat out float gain;

void main() {
    item_vertex v = quad_vertex();
    look l = look_of(bullet_state(v.appearance.x, 0u, 0u, 0u), no_guise());
    vec2 offset = v.corner * min(l.bounds, l.cell);
    sprite_cell cell = sprite_cell_of(l.layer, 2.0 * max(l.cell.x, l.cell.y));
    texel_place = cell.centre + cell.size * offset * 0.5 / max(l.cell, 1e-3);
    gain = sprite_gain(l.cell);
    place(v, offset);
}
