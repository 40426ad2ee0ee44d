// Reads `scene` and `hostile`. Writes to bloom_fine the light that blooms, and in alpha how much
// hostile bullets cover.
#include "gpu/loops.glsl"
#include "render/common/packing.glsl"
#include "render/common/pixel.glsl"

CONSTANTS(bloom);

uniform sampler2D scene;
#ifndef NO_HOSTILE
uniform sampler2D hostile;
#endif
layout(rgba16f) writeonly uniform image2D bloom_fine;

// One very bright pixel would otherwise flicker as a large blot.
const float BRIGHTEST = 6.0;

// Of the four pixels round a place.
vec4 blooming(vec2 place) {
    vec4 light = vec4(min(textureLod(scene, place, 0.0).rgb, 1e4), 0.0);
#ifdef OWN_ART
    light.rgb = without_art(light.rgb, place);
#endif
#ifndef NO_HOSTILE
    vec4 front = light_unpacked(min(textureLod(hostile, place, 0.0), 1e4), bloom.is_packed);
    light = light * (1.0 - front.a) + front;
#endif
    light.rgb *= BRIGHTEST / max(peak_of(light.rgb), BRIGHTEST);
    // White cores would pale every glow, so half of what is white in the light is left out.
    light.rgb -= 0.5 * min(min(light.r, light.g), light.b);
    return light;
}

void main() {
    ivec2 texel = own_pixel() + bloom.first;
    int taps = bloom.cell >> 1;
    vec2 pixel_size = 1.0 / vec2(textureSize(scene, 0));
    ivec4 box = ivec4(texel * taps, texel * taps + taps - 1);
    ivec2 tap = box.xy;
    vec4 sum = vec4(0.0);
    do
        sum += blooming(vec2(2 * tap + 1) * pixel_size);
    while (next_cell(tap, box));
    if (all(lessThan(texel, imageSize(bloom_fine))))
        imageStore(bloom_fine, texel, sum / float(taps * taps));
}
