// How the renderer describes styles to its shaders. Lengths are in field units from the bullet's
// centre, with x along the sprite.
#ifndef SHARED_LOOK_H
#define SHARED_LOOK_H

#include "shared/prelude.h"

#define LOOK_COLOURS 64u

#define LOOK_CHANNEL_MASK 3u
#define LOOK_FLARES 4u
#define LOOK_UPRIGHT 8u
#define LOOK_OWN 16u      // it is drawn from the atlas, as its style_art says (shared/art.h)
#define LOOK_OWN_BEAM 32u // and so are its lasers

// The capsule along a sprite's middle row that is wholly opaque.
RECORD(opaque_core) {
    float from, to, radius;
};

RECORD(style_look) {
    float size;
    float reach;      // of its furthest visible texel
    float ink_radius; // of a dot that carries as much ink
    uint flags;       // its channel, and the LOOK_ bits
    vec2 half_cell;
    vec2 bounds; // half the box round its visible texels
    opaque_core core;
    uint layer_and_colours; // its first in `sprites`, and in the high half how many
};

BUFFER(looks, style_look, 1, look, WORK)
BUFFER(style_tints, vec4, LOOK_COLOURS, look, WORK) // typical of each colour, for dots and lasers

// The built-in sheet at every level of detail, premultiplied as it is displayed. They lie side by
// side in one plain texture, which is the quickest kind to sample. Round each cell is a border that
// repeats its edge.
TEXTURE(sprites, RGBA8)
#define SPRITE_TEXELS 64
#define SPRITE_LEVELS 7
#define SPRITE_BORDER 2
#define SPRITES_ACROSS 16
#define SPRITES_DOWN 15
#define SPRITE_ATLAS_SIZE ivec2(1664, 1020)

// A cell's first texel. Levels 1 to 3 lie in a column beside level 0, and the rest beside level 2.
SHARED ivec2 sprite_corner(int cell, int level) {
    int pitch = (SPRITE_TEXELS >> level) + 2 * SPRITE_BORDER;
    int above = SPRITE_TEXELS - (2 * SPRITE_TEXELS >> level) + 2 * SPRITE_BORDER * (level - 1);
    int left = level == 0 ? 0 : level <= 3 ? 68 : 88;
    int top = level == 0 ? 0 : level <= 3 ? above : above - 32;
    return ivec2(left * SPRITES_ACROSS + cell % SPRITES_ACROSS * pitch + SPRITE_BORDER,
                 top * SPRITES_DOWN + cell / SPRITES_ACROSS * pitch + SPRITE_BORDER);
}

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

#endif
