// Layers of cloud behind everything else. Lengths are in field units.
#ifndef SHARED_CLOUDS_H
#define SHARED_CLOUDS_H

#include "shared/prelude.h"

#define CLOUD_LAYERS 8
#define CLOUD_NOISE_TEXELS 512 // each way
#define CLOUD_MARGIN 6         // pixels round the window, which its edge is filtered with

// A round layer is one strip of triangles, wound in rings.
#define CLOUD_SECTORS 72
#define CLOUD_RINGS 16
#define CLOUD_RING_VERTICES (2 * (CLOUD_SECTORS + 1))

#define CLOUD_FLAT 0u
#define CLOUD_WHIRL 1u
#define CLOUD_GLOBE 2u

RECORD(cloud) {
    vec4 thin, thick; // colours; the alpha of `thin` is how much the layer hides
    vec4 grain;       // how much of each channel of the noise it takes
    vec2 centre;
    vec2 axis;
    vec2 repeats;
    vec2 scroll;
    float radius, inner_radius;
    float squash, twist;
    float cover, churn, warp;
    uint shape;
};

BUFFER(clouds, cloud, CLOUD_LAYERS, frame, WORK)
TEXTURE(cloud_noise, RGBA8)
TEXTURE(cloud_picture, RGBA8) // all the layers, as displayed

#endif
