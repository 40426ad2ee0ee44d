// Reads `sprites`, the cells of the built-in sheet.
#include "render/common/tone.glsl"
#include "render/styles/sprite_cell.glsl"

uniform sampler2D sprites;

// Linear light with straight alpha, at `place` from -0.5 to 0.5 across a cell.
vec4 sprite_texel(sprite_cell cell, vec2 place) {
    vec4 texel = textureLod(sprites, cell.centre + clamp(place, -0.5, 0.5) * cell.size, 0.0);
    return vec4(from_display(texel.rgb * (1.0 / (texel.a + 1e-6))), texel.a);
}
