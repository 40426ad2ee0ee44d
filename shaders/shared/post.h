// A frame's targets, and the passes that turn them into a picture (render/post.h).
#ifndef SHARED_POST_H
#define SHARED_POST_H

#include "shared/prelude.h"

// The group of a compute pass that has an invocation for each pixel.
#define PIXEL_GROUP_WIDTH 32
#define PIXEL_GROUP_HEIGHT 8

// What an invocation of a sparse pass takes.
#define PATCH_WIDTH 4
#define PATCH_HEIGHT 8

#define BLOOM_LEVELS 8

TEXTURE(scene, RGBA16F)
TEXTURE(hostile, RGBA16F)
TEXTURES(bloom, RGBA16F, BLOOM_LEVELS) // from half size down
TEXTURE(picture, RGBA8)                // as displayed, before it is delivered
TEXTURE(host_picture, RGBA8)
TEXTURE(warm_picture, RGBA8) // stands for the host's framebuffer while a world is created

SOCKET(bloom_source, sampler2D)
SOCKET(bloom_target, image2D)
SOCKET(host_pixels, sampler2D)

// How much of a level comes from the coarser one.
RECORD(bloom_shares) {
    float light, shade;
};

RECORD(composite_parameters) {
    float exposure, bloom_gain, shade_depth;
    uint over_host;
};

#define DELIVERS_OVER_HOST 1u
#define DELIVERS_FLIPPED 2u

RECORD(deliver_parameters) {
    ivec2 corner; // of the viewport
    float render_scale;
    uint flags;
};

#endif
