// Reads bloom_fine, bloom_middle and bloom_halo. Writes their sum to `glow`, ready to be added.
#include "render/bloom/shares.glsl"
#include "render/common/pixel.glsl"
#include "render/common/tone.glsl"

uniform sampler2D bloom_fine;
uniform sampler2D bloom_middle;
uniform sampler2D bloom_halo;
layout(rgba16f) writeonly uniform image2D glow;

const float GLOW_CEILING = 0.6;
const float HAZE = 0.006;
const float FULL_SHADE_COVER = 0.12;

// Four bilinear taps half a texel out weigh the texels as a 3 x 3 tent does.
vec4 tent(sampler2D source, vec2 centre, float out_by) {
    vec4 places = (centre.xyxy + vec2(-out_by, out_by).xxyy) / vec2(textureSize(source, 0)).xyxy;
    return 0.25 * (textureLod(source, places.xy, 0.0) + textureLod(source, places.zy, 0.0) +
                   textureLod(source, places.xw, 0.0) + textureLod(source, places.zw, 0.0));
}

vec4 enlarged(sampler2D source, vec2 centre, int span) {
    return textureLod(source, centre / vec2(span * textureSize(source, 0)), 0.0);
}

void main() {
    ivec2 texel = own_pixel() + bloom.first;
    vec2 centre = vec2(texel) + 0.5;
    vec4 sum = shared_out(tent(bloom_fine, centre, bloom.fine_blur), bloom.fine_shares) +
               shared_out(enlarged(bloom_middle, centre, BLOOM_MIDDLE_SPAN), bloom.middle_shares) +
               enlarged(bloom_halo, centre, BLOOM_HALO_SPAN);

    // However much light there is, its glow stays dimmer than a bullet. The display's curve would
    // lift the faintest glow into a veil over the whole picture, so that is pressed down too.
    vec3 light = sum.rgb * bloom.gain;
    float peak = peak_of(light);
    light *= GLOW_CEILING / (GLOW_CEILING + peak) * peak / (peak + HAZE);
    float shade = bloom.shade_depth * min(sum.a / FULL_SHADE_COVER, 1.0);
    if (all(lessThan(texel, imageSize(glow))))
        imageStore(glow, texel, vec4(light, shade));
}
