// The CPU's part of a frame, as plain data. The world fills it in for each frame, so that the
// renderer need not know the simulation.
#pragma once

#include "render/census.h"

#include <ergo/step.h>

typedef struct {
    uint32_t tick;
    ergo_vec2 corner; // of the field, at the moment drawn
    bullet_census bullets;
    uint32_t particle_needs;
    unsigned particles_held; // a tick or two ago
    bool has_walls;          // on the GPU, as the last step saw them
    unsigned wall_pieces;
    ergo_step_desc step;                        // the last one, with its defaults filled in
    ergo_region_desc regions[ERGO_MAX_REGIONS]; // in order, as they are at the moment drawn
    int region_count;
} frame_scene;
