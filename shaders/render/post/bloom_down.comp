// Reads `bloom_source`. Writes `bloom_target`, at half its size, through a 13-tap filter.
#include "render/common/pixel.glsl"

uniform sampler2D bloom_source;
layout(rgba16f) writeonly uniform image2D bloom_target;

vec2 centre, texel;

vec4 tap(float x, float y) {
    return textureLod(bloom_source, centre + vec2(x, y) * texel, 0.0);
}

// Four taps, a quarter turn apart.
vec4 taps(float x, float y) {
    return tap(x, y) + tap(-y, x) + tap(-x, -y) + tap(y, -x);
}

void main() {
    if (beyond(imageSize(bloom_target)))
        return;
    centre = (vec2(own_pixel()) + 0.5) / vec2(imageSize(bloom_target));
    texel = 1.0 / vec2(textureSize(bloom_source, 0));
    vec4 sum =
        (tap(0.0, 0.0) + taps(1.0, 1.0)) / 8.0 + taps(2.0, 0.0) / 16.0 + taps(2.0, 2.0) / 32.0;
    imageStore(bloom_target, own_pixel(), sum);
}
