// A picture in the CPU's memory, as its file has it: displayed colours with straight alpha. The
// GPU's copies are premultiplied, so that filtering takes no colour from clear texels.
#pragma once

#include <ergo/art.h>

enum {
    IMAGE_CHANNELS = 4,
    IMAGE_ALPHA = 3,
    IMAGE_OPAQUE = 255,
};

typedef struct {
    unsigned char *texels; // to free; top row first
    int width, height;
} image;

// From a checked descriptor. The image divides into its columns and rows.
ergo_code image_load(const ergo_sheet_desc *desc, image *loaded, ergo_error *error);

static inline const unsigned char *image_texel(const image *from, int x, int y) {
    return from->texels + ((size_t)y * (size_t)from->width + (size_t)x) * IMAGE_CHANNELS;
}

// Writes a part of it, premultiplied, with no gaps between the rows.
void image_premultiply(const image *from, ergo_rectangle part, unsigned char *texels);

// Averages each 2 x 2 of its premultiplied texels, in place. An odd last row or column is left out.
void image_halve(image *premultiplied);
