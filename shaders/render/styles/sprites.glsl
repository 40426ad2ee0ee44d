// The cells of the built-in sheet, one to a layer, premultiplied as they are displayed.
#include "render/common/tone.glsl"

uniform sampler2DArray sprites;

// Linear light with straight alpha.
vec4 sprite_texel(vec2 place, float layer, float level) {
    vec4 texel = textureLod(sprites, vec3(place, layer), level);
    return vec4(from_display(texel.rgb * (1.0 / (texel.a + 1e-6))), texel.a);
}
