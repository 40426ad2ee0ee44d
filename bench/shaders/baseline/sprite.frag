// Reads `sprites`. Writes a bullet's premultiplied light, with none of the care that culling needs.
#include "render/styles/sprites.glsl"

in vec2 texel_place;
flat in vec3 sampling;

out vec4 light;

void main() {
    vec4 texel = sprite_texel(texel_place, sampling.x, sampling.y);
    light = vec4(texel.rgb * (sampling.z * texel.a), texel.a);
}
