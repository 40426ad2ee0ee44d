// A game's own pictures on the GPU.
//
// `atlas` is one run of texels, premultiplied as they are displayed. A picture takes a stretch of
// it: its rows, and then those of each smaller level. Shaders filter by hand, within the rectangle
// that they draw (render/styles/art.glsl). So one draw can mix pictures of any size and either
// filter, a neighbour never bleeds in, and loading one moves no other.
#ifndef SHARED_ART_H
#define SHARED_ART_H

#include "shared/prelude.h"

#define ART_NEAREST 1u
#define ART_ADDITIVE 2u
#define ART_ONE_LEVEL 4u // it has no smaller ones
#define ART_PLAYS_ONCE 8u
#define ART_TILED 16u
#define ART_HARD_EDGES 32u // as ART_NEAREST always has

// A rectangle of a picture. Pairs have x in the low half.
RECORD(art_source) {
    uint first_texel; // of the picture
    uint picture_size;
    uint corner, size;
};

// A style's cells run right from `source`, and on in the next row: each colour's frames in turn.
RECORD(style_art) {
    art_source source;
    vec4 tint;
    vec2 pivot; // from 0 to 1 across the cell
    float frame_ticks;
    uint flags; // the ART_ bits
    uint frames, colours, cells_in_row;
    uint padding;
};

BUFFER(atlas, uint, 1, atlas_texel, WORK)
BUFFER(style_arts, style_art, 1, look, WORK)

// How bright the own art in each pixel of `scene` is. So much light skips the tone map and the
// bloom.
TEXTURE(art_level, R16F)

SHARED uint art_pair(int x, int y) {
    return to_uint(x) | to_uint(y) << 16;
}

// Where a level starts in a picture of so many texels. Each level has at most a quarter of the last
// one's, so the levels before it sum to 4/3 of the difference; 4 more for each cover the rounding.
SHARED uint art_level_start(uint texels, uint level) {
    return (texels - (texels >> (2u * level))) / 3u * 4u + 4u * level;
}

#endif
