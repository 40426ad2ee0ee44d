// Scenes with no bullets, whose population is of particles.
#pragma once

#include "catalogue.h"

typedef struct {
    int instances; // that share the particles; with none, ergo_burst makes them
    bool is_rich;  // curves, turbulence and walls
} effects_recipe;

scene *effects_scene_create(const trial *t, ergo_error *error);
