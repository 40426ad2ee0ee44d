// What every pass of a frame knows.
//
// A pixel is the field's point, turned to `axis`, times `scale`, plus `offset`. Row 0 of every
// internal target is the top of the picture, so gl_FragCoord.xy is the pixel.
#ifndef SHARED_FRAME_H
#define SHARED_FRAME_H

#include "shared/prelude.h"

RECORD(frame_constants) {
    ivec2 size;         // of the targets, in pixels
    vec2 offset;        // the pixel at the origin
    vec2 axis;          // the way that the field's x points
    vec2 field_size;    // in field units
    float scale;        // pixels for each field unit
    float lag;          // how far before the end of `tick` to draw, from 0 to 1 tick
    uint tick;          // the last one stepped
    float filter_reach; // how far from a texel of `baked_sprites` it is seen, in texels
    ivec4 window;       // the pixels that show the field: from xy, up to but not including zw

    // How much of each channel of the light goes into each channel shown.
    vec4 palette_red, palette_green, palette_blue;
};

BUFFER(frame, frame_constants, ONE, frame, WORK)

// A direction in the field, as it shows.
SHARED vec2 frame_turn(frame_constants constants, vec2 way) {
    return vec2(way.x * constants.axis.x - way.y * constants.axis.y,
                way.x * constants.axis.y + way.y * constants.axis.x);
}

SHARED vec2 frame_pixel(frame_constants constants, vec2 field) {
    vec2 turned = frame_turn(constants, field);
    return vec2(turned.x * constants.scale + constants.offset.x,
                turned.y * constants.scale + constants.offset.y);
}

// For gl_Position.
SHARED vec4 frame_clip(frame_constants constants, vec2 pixel) {
#ifdef GL_core_profile
    return vec4(pixel * 2.0 / vec2(constants.size) - 1.0, 0.0, 1.0);
#else
    return vec4(pixel.x * 2 / (float)constants.size.x - 1,
                pixel.y * 2 / (float)constants.size.y - 1, 0, 1);
#endif
}

#endif
