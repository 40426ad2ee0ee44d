// A picture file of equal tiles, each drawn in turn to one surface.
#pragma once

#include "cli/arguments.h"
#include "context/surface.h"

typedef struct {
    const char *path;
    frame_size tile;
    int count;
    int columns; // default: as many as make it the shape of a screen
} mosaic_desc;

typedef struct {
    const char *path;
    frame_size tile, whole;
    int columns;
    unsigned char *pixels;
    surface *surface;
} mosaic;

// Destroy it either way.
ergo_code mosaic_create(mosaic *m, const mosaic_desc *desc, ergo_gl_loader loader,
                        ergo_error *error);
void mosaic_destroy(mosaic *m);

// Copies what the surface holds.
void mosaic_paste(mosaic *m, int index);
ergo_code mosaic_save(const mosaic *m, ergo_error *error);
