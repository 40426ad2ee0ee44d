// Reads the light that the small particles and the grid splatted. It belongs under everything else.
#include "render/common/frame.glsl"
#include "shared/splat.h"

READS(particle_splats);

// The first (0) or second (1) words of the four pixels in this pixel's row of its tile.
uvec4 particle_words(ivec2 pixel, int which) {
    return fetch(particle_splats,
                 (splat_word(frame.size, pixel) + which * splat_half(frame.size)) >> 2);
}

// From a pixel's two words.
vec3 particle_light(uvec2 words) {
    uvec3 low = (uvec3(words.x) >> SPLAT_LOW_SHIFTS) & ((uvec3(1u) << SPLAT_LOW_BITS) - 1u);
    uvec3 high = (uvec3(words.y) >> SPLAT_HIGH_SHIFTS) & ((uvec3(1u) << SPLAT_HIGH_BITS) - 1u);
    vec3 light = vec3(ivec3(high << SPLAT_LOW_BITS | low)) / SPLAT_UNITS;
    if ((words.y & SPLAT_SATURATED) != 0u)
        return vec3(SPLAT_CEILING);

    const float room = SPLAT_CEILING - SPLAT_KNEE;
    float peak = max(max(light.r, light.g), max(light.b, SPLAT_KNEE));
    float excess = peak - SPLAT_KNEE;
    return light * ((SPLAT_KNEE + excess * room / (excess + room)) / peak);
}
