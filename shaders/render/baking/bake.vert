// Reads baking_styles and `looks`. An instance has a quad for each level of each colour of a style.
#include "render/baking/bake.glsl"
#include "render/baking/cell.glsl"
#include "render/common/quad.glsl"
#include "render/styles/sprite_cell.glsl"

READS(baking_styles);
READS(looks);

void main() {
    uint which = fetch(baking_styles, gl_InstanceID);
    style_look style = fetch(looks, which);
    int level = gl_VertexID / QUAD_VERTICES % SPRITE_LEVELS;
    uint colour = uint(gl_VertexID / QUAD_VERTICES / SPRITE_LEVELS);
    uint index = (style.layer_and_colours & 0xFFFFu) + colour;
    baked_cell cell = baked_cell_of(index, level);
    vec2 offset = quad_corner() * (0.5 * cell.side + float(BAKED_BORDER));

    float texels = float(SPRITE_TEXELS >> level), scale = texels / max(style.size, 1e-6);
    quad.local = offset * texels / cell.side;
    quad.source_centre = sprite_cell_at(index, level).centre;
    quad.bounds = style.bounds * scale;
    quad.reach = style.reach * scale;
    quad.core = vec3(style.core.from, style.core.to, style.core.radius) * scale;
    vec2 clip = 2.0 * (cell.centre + offset) / float(BAKED_ATLAS_SIDE) - 1.0;
    gl_Position = colour < style.layer_and_colours >> 16 ? vec4(clip, 0.0, 1.0) : NO_VERTEX;
}
