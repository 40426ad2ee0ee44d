// Ten emitters that play one pattern, with nothing drawn.
#include "scenes/makers.h"

#include "errors/passing.h"
#include "system/assets.h"

#include <math.h>
#include <stdio.h>

enum {
    FIRING_TICKS = 2,     // after which a built-in pattern's bullets all run their scripts
    USER_WARM_TICKS = 60, // for any other pattern to get going
};

#define PATTERN_PATH "%.4000s/bench/patterns/%.64s"

static const double user_rank = 0.5;
static const float emitters_y = 400, player_y = 900;

typedef struct {
    scene base;
    scripted_cast cast;
    ergo_pattern pattern;
} scripted;

// A build keeps them beside the program, and an installed tree among its assets.
static ergo_code find_built_in(const char *name, char path[OS_PATH_BYTES], ergo_error *error) {
    char folder[OS_PATH_BYTES];
    uint64_t size = 0;
    if (os_program_folder(folder, sizeof folder)) {
        snprintf(path, OS_PATH_BYTES, PATTERN_PATH, folder, name);
        if (os_file_size(path, &size))
            return ERGO_OK;
    }
    TRY(assets_find(folder, error));
    snprintf(path, OS_PATH_BYTES, PATTERN_PATH, folder, name);
    return ERGO_OK;
}

// The built-in patterns fire as many bullets as their rank.
ergo_code scripted_cast_for(const trial *t, scripted_cast *cast, ergo_error *error) {
    *cast = (scripted_cast){
        .rank = t->pattern ? user_rank : ceil((double)t->bullets / SCRIPTED_EMITTERS),
        .warm_ticks = t->pattern ? USER_WARM_TICKS : FIRING_TICKS,
        .player = {SCENE_WIDTH / 2.0f, player_y},
    };
    for (int i = 0; i < SCRIPTED_EMITTERS; i++)
        cast->emitters[i] =
            (ergo_vec2){SCENE_WIDTH * ((float)i + 0.5f) / SCRIPTED_EMITTERS, emitters_y};
    if (t->pattern) {
        snprintf(cast->path, sizeof cast->path, "%s", t->pattern);
        return ERGO_OK;
    }
    return find_built_in(t->entry->recipe, cast->path, error);
}

static ergo_code prepare(scene *base) {
    scripted *s = (scripted *)base;
    base->warm = base->ticks + 1 >= s->cast.warm_ticks;
    for (int i = 0; i < SCRIPTED_EMITTERS && ergo_world_stats(base->world).tick == 0; i++) {
        ergo_emitter_desc desc = {
            .pattern = s->pattern, .position = s->cast.emitters[i], .rank = s->cast.rank};
        TRY(ergo_emitter_start(base->world, &desc, NULL));
    }
    return ERGO_OK;
}

scene *scripted_create_unfired(const trial *t, ergo_error *error) {
    scripted_cast cast;
    if (scripted_cast_for(t, &cast, error) != ERGO_OK)
        return NULL;
    scene_desc desc = scene_desc_for(t);
    ergo_world_desc world = {.bullet_capacity = t->bullets, .no_drawing = true};
    scene *base = scene_create(sizeof(scripted), &desc, world, error);
    if (!base)
        return NULL;
    scripted *s = (scripted *)base;
    s->cast = cast;
    base->prepare = prepare;
    base->player.position = cast.player;
    return scene_or_failure(base, ergo_pattern_load(base->world, cast.path, &s->pattern), error);
}

scene *scripted_create(const trial *t, ergo_error *error) {
    scene *s = scripted_create_unfired(t, error);
    return s ? scene_or_failure(s, scene_warm_up(s), error) : NULL;
}
