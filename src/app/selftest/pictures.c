// Draws small pictures, and compares each with its reference.
#include "selftest/motifs.h"

#include <stb/stb_image.h>

#include <math.h>
#include <stdio.h>

enum {
    CHANNELS = 3,
    BLOCK = 8,
    ROW_BYTES = MOTIF_WIDTH * CHANNELS,
};

_Static_assert(MOTIF_WIDTH % BLOCK == 0 && MOTIF_HEIGHT % BLOCK == 0, "whole blocks");

// Nothing is left to a default that depends on the renderer.
static const ergo_world_desc motif_world = {
    .field_size = {MOTIF_WIDTH, MOTIF_HEIGHT},
    .bullet_capacity = 4096,
    .script_capacity = 1,
    .emitter_capacity = 1,
    .laser_capacity = 8,
    .particle_capacity = 4096,
    .grid_points = 600,
};

// Drivers may round, filter and place edges a little differently, which moves single pixels but
// hardly a block's average. Both are in levels, of 255.
static const double mean_tolerance = 1.5, block_tolerance = 10;

typedef struct {
    ergo_world *world;
    surface *surface;
    file_contents file;
    unsigned char *reference;
} easel;

typedef struct {
    double mean;  // of every channel of every pixel, without its sign
    double block; // the largest between the averages of one channel over a block
} difference;

static void release(void *state) {
    easel *e = state;
    ergo_world_destroy(e->world);
    surface_destroy(e->surface);
    free(e->file.bytes);
    stbi_image_free(e->reference);
    free(e);
}

static difference difference_of(const unsigned char *one, const unsigned char *other) {
    int sums[MOTIF_HEIGHT / BLOCK][MOTIF_WIDTH / BLOCK][CHANNELS] = {0};
    int total = 0, worst = 0;
    for (int y = 0; y < MOTIF_HEIGHT; y++) {
        for (int x = 0; x < ROW_BYTES; x++) {
            int gap = one[y * ROW_BYTES + x] - other[y * ROW_BYTES + x];
            int *sum = &sums[y / BLOCK][x / CHANNELS / BLOCK][x % CHANNELS];
            *sum += gap;
            total += abs(gap);
            if (y % BLOCK == BLOCK - 1 && x / CHANNELS % BLOCK == BLOCK - 1 && abs(*sum) > worst)
                worst = abs(*sum);
        }
    }
    return (difference){(double)total / (ROW_BYTES * MOTIF_HEIGHT),
                        (double)worst / (BLOCK * BLOCK)};
}

static ergo_code draw(const checking *c, easel *e, ergo_error *error) {
    ergo_world *world = e->world = check_world(c, motif_world, error);
    if (!world)
        return error->code;
    e->surface = surface_create(c->desc->gl_loader, MOTIF_WIDTH, MOTIF_HEIGHT, error);
    if (!e->surface)
        return error->code;
    ergo_view view = {
        surface_framebuffer(e->surface), MOTIF_WIDTH,    MOTIF_HEIGHT, .no_bloom = true,
        .culling = ERGO_CULL_OFF,        .no_grid = true};
    TRY(from_world(world, ((const motif *)c->check->recipe)->arrange(world, &view), error));
    return from_world(world, ergo_world_draw(world, &view), error);
}

static ergo_code load_reference(const checking *c, easel *e, const char *path, ergo_error *error) {
    TRY(check_read(c, "png", &e->file, error));
    int width = 0, height = 0;
    e->reference = stbi_load_from_memory((const unsigned char *)e->file.bytes, (int)e->file.size,
                                         &width, &height, NULL, CHANNELS);
    if (!e->reference || width != MOTIF_WIDTH || height != MOTIF_HEIGHT)
        return fail_in_file(error, ERGO_BAD_IMAGE, path, 0, "not a picture of %dx%d", MOTIF_WIDTH,
                            MOTIF_HEIGHT);
    return ERGO_OK;
}

ergo_code picture_check(checking *c, ergo_error *error) {
    easel *e = c->state = allocate(sizeof *e, error);
    if (!e)
        return ERGO_NO_MEMORY;
    c->release = release;
    TRY(draw(c, e, error));
    char path[OS_PATH_BYTES];
    check_path(c, "png", path);
    if (c->desc->pins)
        TRY(surface_save(e->surface, path, error));
    TRY(load_reference(c, e, path, error));

    difference d = difference_of(surface_pixels(e->surface), e->reference);
    cJSON_AddNumberToObject(c->facts, "mean_difference", round(d.mean * 1e3) / 1e3);
    cJSON_AddNumberToObject(c->facts, "block_difference", d.block);
    check_say(c, "off by %.2f on average and %.1f in a block; %g and %g are allowed", d.mean,
              d.block, mean_tolerance, block_tolerance);
    if (d.mean <= mean_tolerance && d.block <= block_tolerance)
        return ERGO_OK;
    snprintf(c->result->pass, sizeof c->result->pass, "%s",
             ((const motif *)c->check->recipe)->passes);
    return DIFFERS(error, "%s", c->result->detail);
}
