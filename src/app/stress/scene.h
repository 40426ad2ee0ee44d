// A scene is a 1920 x 1080 world that holds a set number of bullets and particles. It needs no
// window. Create one with dense_create or stress_create, warm it up, then step and draw it.
#pragma once

#include <ergo/ergo.h>

enum {
    SCENE_WIDTH = 1920,
    SCENE_HEIGHT = 1080
};

typedef struct {
    ergo_gl_loader gl_loader;
    int bullets, particles; // either may be 0
    bool time_passes;
    ergo_shader_cache *shader_cache; // optional
} scene_desc;

typedef struct scene scene;

struct scene {
    ergo_world *world;
    scene_desc desc;
    int ticks;          // prepared so far, the warm-up's included
    bool warm;          // the latest prepared tick ends with the full population
    float bullet_size;  // pixels across a round bullet, where one size stands for all; else 0
    ergo_player player; // the caller may move it
    ergo_step_desc step;
    ergo_code (*prepare)(scene *);
};

// Queues the next tick's commands. The caller then steps the world with `s->step`.
ergo_code scene_prepare(scene *s);

// Prepares and steps. Returns NULL on failure; ergo_world_error says why, as for the other two.
const ergo_events *scene_step(scene *s);

// Steps until the scene is warm.
ergo_code scene_warm_up(scene *s);

void scene_destroy(scene *s);

// The rest is for each kind of scene to build on.

// The population, with room for it to waver.
int scene_capacity(const scene_desc *desc);

// Allocates its struct, `size` bytes that begin with a scene, and a world.
scene *scene_create(size_t size, const scene_desc *desc, ergo_world_desc world, ergo_error *error);

// Returns `s`, unless `code` says that setting it up failed: then destroys it and returns NULL.
scene *scene_or_failure(scene *s, ergo_code code, ergo_error *error);
