// Reads `baked_sprites`. A pixel of a bullet's quad.
#include "render/bullets/quad.glsl"
#include "render/common/geometry.glsl"
#include "render/common/tone.glsl"

uniform sampler2D baked_sprites;

// Interpolation is off by a little, and by how much depends on the quad; the floor of it does not.
vec2 own_place() {
    return to_axis(floor(quad.pixel), quad.axis) + quad.first_place;
}

vec4 neon_texel() {
    return textureLod(baked_sprites, own_place(), 0.0);
}

// The gain includes the opacity.
vec4 neon_light(float opacity) {
    vec4 texel = neon_texel();
    return vec4(from_display(texel.rgb) * quad.gain, texel.a * opacity);
}
