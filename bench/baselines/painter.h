// What plain-gpu and cpu-batch share: a quad or a point for every bullet and particle, and then the
// engine's own black holes, bloom and tone map.
#pragma once

#include "baselines/seed.h"
#include "contender.h"

#include "world/bench_door.h"

typedef struct {
    contender base;
    seed seed;
    uint ticks; // since the seed
    gpu_resource *motions[POPULATIONS], *appearances[POPULATIONS];

    ergo_view view;
    frame_constants frame;
    gpu_resource *constants, *indices;
    gpu_pass *quads[POPULATIONS], *points[POPULATIONS];
    sheet_set sheets;
    look_table looks;
    hole_layer holes;
    post post;
} painter;

// Makes the contender's GL layer, takes the seed and uploads it. Release it even after a failure.
ergo_code painter_set_up(painter *p, const arena *a, ergo_error *error);
void painter_release(painter *p);

// A buffer for one population's motions.
gpu_resource *painter_motions(painter *p, const char *name, population_kind kind);

// Uploads the seed's motions again.
void painter_rewind(painter *p);

void painter_draw(painter *p);
void painter_count(const painter *p, headcount *counts);
