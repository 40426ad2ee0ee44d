// Drawing a world in a test, and looking at the pixels. Each fails the test on an error.
#pragma once

#include "support/world.h"

typedef struct {
    int width, height;
    unsigned char *bytes; // red, green and blue for each pixel, top row first
} picture;

typedef struct {
    int r, g, b; // from 0 to 255
} picture_colour;

// The view's framebuffer is filled in. Its size defaults to the field's, so that a field unit is a
// pixel.
picture picture_draw(ergo_world *world, ergo_view view);
void picture_free(picture p);

// For looking at by eye.
void picture_save(picture p, const char *path);

// Of the pixel that holds this point.
picture_colour picture_at(picture p, double x, double y);
int picture_peak(picture p, double x, double y);         // its brightest channel
double picture_luminance(picture p, double x, double y); // relative, as in sRGB

// The pixels with a channel above `threshold`.
typedef struct {
    int count;
    int left, top, right, bottom; // right and bottom are one past the last
    double x, y;                  // their centre, weighted by brightness
} picture_blot;

picture_blot picture_lit(picture p, int threshold);

// How many pixels differ at all.
int picture_differences(picture a, picture b);

ergo_frame_stats picture_stats(ergo_world *world);

// A 256 x 192 field with small pools and no grid.
ergo_world *picture_world(int bullet_capacity);

// A style like `base`, at another size and without a flare.
ergo_style picture_style(ergo_world *world, ergo_style base, float size);

// One bullet for each way of drawing them: a quad, a splat, a shot and both lasers.
typedef struct {
    ergo_bullet bullets[5];
} picture_sampler;

picture_sampler picture_one_of_each(ergo_world *world);
