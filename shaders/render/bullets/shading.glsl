// Reads `baked_sprites`. A pixel of a bullet's quad.
#include "render/bullets/quad.glsl"
#include "render/common/geometry.glsl"
#include "render/common/tone.glsl"
#include "shared/baking.h"

uniform sampler2D baked_sprites;

// From the bullet, with x along its sprite. Interpolation is off by a little, and by how much
// depends on the quad; the floor of it does not.
vec2 own_offset() {
    return to_axis(floor(quad.pixel), quad.axis) + quad.first_offset;
}

vec4 neon_texel(vec2 local) {
    vec2 within = clamp(local, -quad.sprite_reach, quad.sprite_reach);
    return textureLod(baked_sprites, quad.sprite_centre + within * (1.0 / vec2(BAKED_ATLAS_SIZE)),
                      0.0);
}

vec4 neon_light(vec2 local) {
    vec4 texel = neon_texel(local);
    return vec4(from_display(texel.rgb) * quad.gain, texel.a * quad.opacity);
}
