// Makers of scenes for the catalogue. Each returns a warm scene, or NULL.
#pragma once

#include "catalogue.h"

#include "system/os.h"

// A recipe is a float: the discs' size in pixels.
scene *make_dense(const trial *t, ergo_error *error);

scene *make_stress(const trial *t, ergo_error *error);
scene *make_crowd(const trial *t, ergo_error *error);

// Ten emitters play the user's pattern, or else the file in bench/patterns/ that the recipe names.
scene *scripted_create(const trial *t, ergo_error *error);

// The same before its first tick, in which the emitters start.
scene *scripted_create_unfired(const trial *t, ergo_error *error);

enum {
    SCRIPTED_EMITTERS = 10
};

// What libbulletml needs to play the same scene.
typedef struct {
    char path[OS_PATH_BYTES];
    double rank;
    int warm_ticks;
    ergo_vec2 emitters[SCRIPTED_EMITTERS];
    ergo_vec2 player;
} scripted_cast;

ergo_code scripted_cast_for(const trial *t, scripted_cast *cast, ergo_error *error);

scene_desc scene_desc_for(const trial *t);
