#include "stress/scene.h"

#include "errors/passing.h"

#include <stdlib.h>

enum {
    PLAYER_RADIUS = 3,
    SPARE_BULLETS = 512,
    BULLETS_PER_SPARE = 32
};

int scene_capacity(const scene_desc *desc) {
    int64_t capacity = (int64_t)desc->bullets + desc->bullets / BULLETS_PER_SPARE + SPARE_BULLETS;
    return capacity < ERGO_MAX_BULLETS ? (int)capacity : ERGO_MAX_BULLETS;
}

scene *scene_create(size_t size, const scene_desc *desc, ergo_world_desc world, ergo_error *error) {
    if (desc->bullets < 0 || desc->bullets > ERGO_MAX_BULLETS || desc->particles < 0 ||
        desc->particles > ERGO_MAX_PARTICLES) {
        fail(error, ERGO_NO_MEMORY,
             "%d bullets and %d particles do not fit: the engine holds at most %d and %d",
             desc->bullets, desc->particles, ERGO_MAX_BULLETS, ERGO_MAX_PARTICLES);
        return NULL;
    }
    scene *s = allocate(size, error);
    if (!s)
        return NULL;
    world.gl_loader = desc->gl_loader;
    world.shader_cache = desc->shader_cache;
    world.field_size = (ergo_vec2){SCENE_WIDTH, SCENE_HEIGHT};
    world.particle_capacity = desc->particles > 0 ? desc->particles : 1;
    world.time_passes = desc->time_passes;
    s->world = ergo_world_create(&world, error);
    if (!s->world) {
        free(s);
        return NULL;
    }
    s->desc = *desc;
    s->player.radius = PLAYER_RADIUS;
    s->step = (ergo_step_desc){.players = &s->player, .player_count = 1};
    return s;
}

scene *scene_or_failure(scene *s, ergo_code code, ergo_error *error) {
    if (from_world(s->world, code, error) == ERGO_OK)
        return s;
    scene_destroy(s);
    return NULL;
}

ergo_code scene_prepare(scene *s) {
    TRY(s->prepare(s));
    s->ticks++;
    return ERGO_OK;
}

const ergo_events *scene_step(scene *s) {
    return scene_prepare(s) == ERGO_OK ? ergo_world_step(s->world, &s->step) : NULL;
}

ergo_code scene_warm_up(scene *s) {
    while (!s->warm)
        if (!scene_step(s))
            return ergo_world_error(s->world)->code;
    return ERGO_OK;
}

void scene_destroy(scene *s) {
    if (!s)
        return;
    ergo_world_destroy(s->world);
    free(s);
}
