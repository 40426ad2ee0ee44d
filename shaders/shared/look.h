// How the renderer describes styles to its shaders, and the constants of the bullet passes.
//
// Rows of a style in `looks`. Lengths are floats, in field units from the bullet's centre, with x
// along the sprite:
//
//   EXTENT  x the style's size; y the reach of its furthest visible texel; z the radius of a dot
//           that carries as much ink; w its channel, and LOOK_FLARES
//   BOXES   xy half its cell; zw half the box round its visible texels
//   CORE    the capsule that is wholly opaque: from x to y along the sprite, with radius z;
//           w its first layer in `sprites`, and its count of colours in the high half
//
// Row style * LOOK_COLOURS + colour of `style_tints` holds in xyz the floats of a typical colour.
#ifndef SHARED_LOOK_H
#define SHARED_LOOK_H

#include "shared/prelude.h"

#define LOOK_EXTENT 0u
#define LOOK_BOXES 1u
#define LOOK_CORE 2u
#define LOOK_ROWS 3u
#define LOOK_COLOURS 64u

#define LOOK_CHANNEL_MASK 3u
#define LOOK_FLARES 4u

// Channels of the selection, in drawing order. The hostile ones are size classes.
#define CHANNEL_SHOTS 0u
#define CHANNEL_LARGE 1u
#define CHANNEL_MEDIUM 2u
#define CHANNEL_SMALL 3u

// The size class of a hostile bullet this many field units across.
SHARED uint look_channel(float size) {
    return size >= 28.0f ? CHANNEL_LARGE : size >= 14.0f ? CHANNEL_MEDIUM : CHANNEL_SMALL;
}

// Shading the scene round each bullet helps a player, but in a crowd it would only dim the show.
#define SHADE_FADES_FROM_BULLETS 100000.0f
#define SHADE_GONE_AT_BULLETS 160000.0f

SHARED float look_shade(float bullets) {
    float shade =
        (SHADE_GONE_AT_BULLETS - bullets) / (SHADE_GONE_AT_BULLETS - SHADE_FADES_FROM_BULLETS);
    return shade < 0.0f ? 0.0f : shade > 1.0f ? 1.0f : shade;
}

// Hostile bullets narrower than this are dots, splatted without a quad.
#define DOT_PIXELS 3.5f

// Each instance is a batch of quads, since drivers pay for every instance.
#define BATCH_QUADS 64u

// Culling works in square blocks of pixels, and first in tiles of blocks.
#define TILE_SHIFT 3
#define TILE_GROUP_SIDE 8

// Bullets that get no quad are counted in this many words for each cause, so that neighbouring
// invocations never contend for one.
#define TALLY_SPREAD 2048u
#define TALLY_CULLED 0u
#define TALLY_DOTS 1u
#define TALLY_CAUSES 2u

#endif
