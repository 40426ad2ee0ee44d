#include "workbench/mosaic.h"

#include "errors/passing.h"

#include <math.h>

enum {
    CHANNELS = 3,
    GAP_PIXELS = 4,
    GAP_GREY = 24,
    MAX_SIDE = 16384,
};

static const double shape = 1.6; // width over height

ergo_code mosaic_create(mosaic *m, const mosaic_desc *desc, ergo_gl_loader loader,
                        ergo_error *error) {
    frame_size tile = desc->tile;
    double columns =
        desc->columns ? desc->columns : ceil(sqrt(desc->count * shape * tile.height / tile.width));
    double rows = ceil(desc->count / columns);
    columns = ceil(desc->count / rows);
    double width = columns * (tile.width + GAP_PIXELS) + GAP_PIXELS;
    double height = rows * (tile.height + GAP_PIXELS) + GAP_PIXELS;
    *m = (mosaic){0};
    if (width > MAX_SIDE || height > MAX_SIDE)
        return fail_in_file(error, ERGO_FULL, desc->path, 0,
                            "the sheet needs %.0fx%.0f pixels, and can have at most %d a side; "
                            "give a smaller --size",
                            width, height, MAX_SIDE);
    size_t bytes = (size_t)(width * height) * CHANNELS;
    *m = (mosaic){desc->path,
                  tile,
                  {(int)width, (int)height},
                  (int)columns,
                  .pixels = allocate(bytes, error)};
    if (!m->pixels)
        return ERGO_NO_MEMORY;
    memset(m->pixels, GAP_GREY, bytes);
    m->surface = surface_create(loader, tile.width, tile.height, error);
    return m->surface ? ERGO_OK : error->code;
}

void mosaic_destroy(mosaic *m) {
    surface_destroy(m->surface);
    free(m->pixels);
}

void mosaic_paste(mosaic *m, int index) {
    const unsigned char *tile = surface_pixels(m->surface);
    int left = GAP_PIXELS + index % m->columns * (m->tile.width + GAP_PIXELS);
    int top = GAP_PIXELS + index / m->columns * (m->tile.height + GAP_PIXELS);
    size_t row_bytes = (size_t)m->tile.width * CHANNELS;
    for (int row = 0; row < m->tile.height; row++)
        memcpy(m->pixels + (size_t)((top + row) * m->whole.width + left) * CHANNELS,
               tile + (size_t)row * row_bytes, row_bytes);
}

ergo_code mosaic_save(const mosaic *m, ergo_error *error) {
    return surface_save_pixels(m->pixels, m->whole.width, m->whole.height, m->path, error);
}
