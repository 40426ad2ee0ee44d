// Scenes of particles alone: 3 px dots that are spread evenly, and of which 1% are replaced each
// tick.
#include "scenes/effects.h"

#include "scenes/makers.h"
#include "scenes/masonry.h"

#include "errors/passing.h"
#include "stress/dense.h"

#include <stdio.h>

static const ergo_vec2 centre = {SCENE_WIDTH / 2.0f, SCENE_HEIGHT / 2.0f};

static const char plain_options[] =
    "size: 3, opacity: 1, keep_speed: true, colour: rgb(0.1, 0.3, 0.8)..rgb(0.6, 0.1, 0.7)";
static const char rich_options[] =
    "size: 2 -> 4 -> 2, opacity: 0.5 -> 1 -> 0.5, colour: 0.8 * blue -> 0.7 * magenta, "
    "turbulence: 0.1 -> 0.2, drag: 0.03, walls: bounce";

static ergo_code add_bursts(scene *s) {
    dense_cloud cloud = {s->desc.particles, centre, DENSE_MIN_SPEED, DENSE_MAX_SPEED};
    s->warm = true;
    return dense_add_particles(s->world, &cloud, s->ticks);
}

static ergo_code let_run(scene *s) {
    s->warm = s->ticks >= DENSE_LIFE_TICKS;
    return ERGO_OK;
}

// They start in turn, or all would emit in the same ticks.
static ergo_code start_effects(scene *s, const effects_recipe *recipe) {
    char text[512];
    double rate = (double)s->desc.particles / DENSE_LIFE_TICKS / recipe->instances;
    int size = snprintf(text, sizeof text,
                        "effect main { emit rate: %.9g, from: box(%d, %d), speed: %d..%d, life: "
                        "%d, look: dot, edges: bounce, %s }",
                        rate, SCENE_WIDTH, SCENE_HEIGHT, DENSE_MIN_SPEED, DENSE_MAX_SPEED,
                        DENSE_LIFE_TICKS, recipe->is_rich ? rich_options : plain_options);
    ergo_fx fx;
    TRY(ergo_fx_load_memory(s->world, "bench.spell", text, (size_t)size, &fx));
    TRY(masonry_build(s->world, recipe->is_rich ? MASONRY_BLOCKS : MASONRY_NONE));
    for (int i = 0; i < recipe->instances; i++) {
        TRY(ergo_fx_start(s->world, &(ergo_fx_desc){fx, .position = centre}, NULL));
        if (rate < 1 && i % DENSE_LIFE_TICKS == DENSE_LIFE_TICKS - 1 &&
            !ergo_world_step(s->world, NULL))
            return ergo_world_error(s->world)->code;
    }
    return ERGO_OK;
}

scene *effects_scene_create(const trial *t, ergo_error *error) {
    const effects_recipe *recipe = t->entry->recipe;
    scene_desc desc = scene_desc_for(t);
    desc.bullets = 0;
    ergo_world_desc world = {
        .bullet_capacity = 1, .script_capacity = 1, .emitter_capacity = 1, .no_grid = true};
    scene *s = scene_create(sizeof *s, &desc, world, error);
    if (!s)
        return NULL;
    s->prepare = recipe->instances ? let_run : add_bursts;
    ergo_code code = recipe->instances ? start_effects(s, recipe) : ERGO_OK;
    return scene_or_failure(s, code == ERGO_OK ? scene_warm_up(s) : code, error);
}
