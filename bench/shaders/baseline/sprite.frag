// Reads `sprites`. Writes a bullet's premultiplied light, with none of the care that culling needs.
#include "render/styles/sprites.glsl"

in vec2 texel_place;
flat in float gain;

out vec4 light;

void main() {
    vec4 texel = textureLod(sprites, texel_place, 0.0);
    light = vec4(from_display(texel.rgb) * (gain / (texel.a + 1e-6)), texel.a);
}
