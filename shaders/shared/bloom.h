// The bloom's textures (render/bloom.h). Each holds light, and in alpha how much hostile bullets
// cover.
#ifndef SHARED_BLOOM_H
#define SHARED_BLOOM_H

#include "shared/prelude.h"

// How many fine texels a texel spans.
#define BLOOM_MIDDLE_SPAN 2
#define BLOOM_HALO_SPAN 4
#define BLOOM_COARSE_SPAN 8

TEXTURE(bloom_fine, RGBA16F)
TEXTURE(bloom_middle, RGBA16F)
TEXTURE(bloom_coarse, RGBA16F)
TEXTURE(bloom_halo, RGBA16F) // the three widest bands, mixed
TEXTURE(glow, RGBA16F)       // as large as bloom_fine; its alpha is the depth of the shade

RECORD(bloom_constants) {
    // Each band's share of the light and of the shade, from the narrowest.
    vec2 fine_shares, middle_shares, halo_shares, wide_shares, widest_shares;
    ivec2 first;     // of the fine texels that the window needs
    int cell;        // the side of one of those, in pixels
    float fine_blur; // in those
    float gain, shade_depth;
    float is_packed; // 1 if `hostile` is, or 0
    float padding;
    vec2 more_padding;
};

BUFFER(bloom, bloom_constants, ONE, frame, WORK)

#endif
