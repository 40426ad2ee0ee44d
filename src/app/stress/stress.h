// The showpiece: patterns from many emitters, black holes with their discs, and a drifting ship.
//
// The bullets come from one of the built-in shows, or from a crowd of emitters that all play the
// user's file. Warming up takes about 200 ticks for a show, and longer for a crowd.
#pragma once

#include "stress/scene.h"

typedef struct {
    const char *assets;  // the folder that holds patterns/stress/
    const char *pattern; // the user's file, played in place of the shows
    int show;
    float bullet_size; // pixels across a round bullet; default: smaller as the count grows
} stress_options;

// Returns NULL on failure. The functions below take only a scene made here.
scene *stress_create(const scene_desc *desc, const stress_options *options, ergo_error *error);

// Counted from 0; NULL past the last.
const char *stress_show_name(int index);
int stress_show_count(void);

// With ERGO_MAX_HOLES in the field, it replaces the oldest of those placed.
void stress_place_hole(scene *base, ergo_vec2 position);

// Gives `base` the holes placed in `other`.
void stress_copy_holes(scene *base, const scene *other);

// The ship stops drifting, and stays wherever the caller puts `base->player`.
void stress_take_helm(scene *base);

typedef struct {
    float bullet_size;
    float progress;   // of the warm-up, from 0 to 1
    bool falls_short; // the user's pattern cannot fill the field, even from every emitter
} stress_status;

stress_status stress_get_status(const scene *base);
