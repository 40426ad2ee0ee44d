// Adds light to pixels of particle_splats.
#include "render/common/frame.glsl"
#include "shared/splat.h"
#include "shared/streak.h"

WRITES(uint, particle_splats);
WRITES(streak_plan);

// llvmpipe would load a uniform for each lane at each pixel.
ivec2 splat_size = frame.size;
bool has_wrapped = false, has_carried = false;

const uvec3 LOW_TOPS = uvec3(1u) << (SPLAT_LOW_SHIFTS + SPLAT_LOW_BITS - 1u);
const uvec3 HIGH_TOPS = uvec3(1u) << (SPLAT_HIGH_SHIFTS + SPLAT_HIGH_BITS - 1u);

uint pack_channels(uvec3 channels, uvec3 shifts) {
    channels <<= shifts;
    return channels.r | channels.g | channels.b;
}

// The bits that carried out when `added` was added to `before`.
uint carries(uint before, uint added) {
    return (before & added) | ((before | added) & ~(before + added));
}

// `dither` runs from 0 up to 1, and rounds faint light without bias.
void splat_pixel(ivec2 pixel, vec3 light, float dither) {
    uvec3 units = uvec3(ivec3(min(light * SPLAT_UNITS + dither, float(SPLAT_CHANNEL_LIMIT >> 1))));
    if (any(greaterThanEqual(uvec2(pixel), uvec2(splat_size))) || units == uvec3(0u))
        return;
    int word = splat_word(splat_size, pixel);
    uint low = pack_channels(units & ((uvec3(1u) << SPLAT_LOW_BITS) - 1u), SPLAT_LOW_SHIFTS);
    uint before = atomicAdd(particle_splats[word], low);
    has_wrapped = has_wrapped || before + low == 0u;
    uint carried = carries(before, low);
    uvec3 spill = (units >> SPLAT_LOW_BITS) + uvec3(notEqual(carried & LOW_TOPS, uvec3(0u)));
    uint high = pack_channels(spill, SPLAT_HIGH_SHIFTS);
    if (high == 0u)
        return;
    has_carried = true;
    word += splat_half(splat_size);
    carried = carries(atomicAdd(particle_splats[word], high), high);
    if ((carried & HIGH_TOPS) != uvec3(0u))
        atomicOr(particle_splats[word], SPLAT_SATURATED);
}

// After the invocation's last pixel.
void splats_end() {
    if (has_wrapped)
        streak_plan.wrapped = 1u;
    if (has_carried)
        streak_plan.carried = 1u;
}
