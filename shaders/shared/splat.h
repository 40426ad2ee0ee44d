// The splatted light of a frame: two words for each pixel, in the two halves of `particle_splats`.
//
// The first word packs the low bits of red, green and blue, so one atomic add lights a pixel. What
// carries out of a channel is counted in the second word, which few adds have to touch. If that
// overflows in turn, its lowest bit is set and the pixel stays at full light. Integer sums do not
// depend on the order of the adds.
#ifndef SHARED_SPLAT_H
#define SHARED_SPLAT_H

#include "shared/prelude.h"

BUFFER(particle_splats, uvec4, 1, splat_row, WORK)

// Pixels lie in tiles of 4 by 4, which are cache lines: waiting for memory is most of a splat's
// cost.
SHARED int splat_word(ivec2 size, ivec2 pixel) {
    return (pixel.y & ~3) * ((size.x + 3) & ~3) + (pixel.x & ~3) * 4 + (pixel.y & 3) * 4 +
           (pixel.x & 3);
}

// How far a pixel's second word is from its first.
SHARED int splat_half(ivec2 size) {
    return ((size.x + 3) & ~3) * ((size.y + 3) & ~3);
}

#define SPLAT_UNITS 512.0f // in a light of 1
#define SPLAT_LOW_BITS uvec3(11u, 10u, 11u)
#define SPLAT_LOW_SHIFTS uvec3(0u, 11u, 21u)
#define SPLAT_HIGH_BITS uvec3(10u, 11u, 10u)
#define SPLAT_HIGH_SHIFTS uvec3(1u, 11u, 22u)
#define SPLAT_CHANNEL_LIMIT 0x1FFFFFu
#define SPLAT_SATURATED 1u

// Light up to here is shown as it is. More is compressed, keeping its hue, and never passes the
// ceiling.
#define SPLAT_KNEE 1.0f
#define SPLAT_CEILING 3.0f

#endif
