// Reads `scene` and `hostile`. Writes to `bloom`, at half their size, the light that blooms, and
// in alpha how much hostile bullets cover.
#include "render/common/pixel.glsl"
#include "render/common/tone.glsl"

uniform sampler2D scene;
uniform sampler2D hostile;
layout(rgba16f) writeonly uniform image2D bloom;

// One very bright pixel would otherwise flicker as a large blot.
const float BRIGHTEST = 6.0;

void main() {
    if (beyond(imageSize(bloom)))
        return;
    vec2 place = vec2(2 * own_pixel() + 1) / vec2(textureSize(scene, 0));
    vec4 front = min(textureLod(hostile, place, 0.0), 1e4);
    vec3 light = min(textureLod(scene, place, 0.0).rgb, 1e4);
#ifdef OWN_ART
    light = without_art(light, place);
#endif
    light = light * max(1.0 - front.a, 0.0) + front.rgb;
    light *= BRIGHTEST / max(peak_of(light), BRIGHTEST);
    // White cores would pale every glow, so half of what is white in the light is left out.
    light -= 0.5 * min(min(light.r, light.g), light.b);
    imageStore(bloom, own_pixel(), vec4(light, front.a));
}
