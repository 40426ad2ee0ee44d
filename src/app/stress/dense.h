// The benchmark's fixed scene: discs and steady particles, spread evenly, flying straight in random
// directions and bouncing off the walls. Each tick replaces the oldest 1% of both, and one still
// player in the centre takes hits. It has no grid, and is warm after its first tick.
#pragma once

#include "stress/scene.h"

enum {
    DENSE_DISC_PIXELS = 16, // across; ERGO_STYLE_DISC in every colour
    DENSE_PARTICLE_PIXELS = 3,
    DENSE_LIFE_TICKS = 100,
    DENSE_MIN_SPEED = 1, // of both, in pixels a tick
    DENSE_MAX_SPEED = 3,
};

// Such particles, within `half_area` of the middle.
typedef struct {
    int count;
    ergo_vec2 half_area;
    float min_speed, max_speed;
} dense_cloud;

// Adds the whole cloud in tick 0, and in each later one as many as end.
ergo_code dense_add_particles(ergo_world *world, const dense_cloud *cloud, int tick);

// Returns NULL on failure.
scene *dense_create(const scene_desc *desc, ergo_error *error);

// Makes the discs this many pixels across.
ergo_code dense_resize(scene *s, float pixels);
