// A world's life and its tick.
#include "world/private.h"

#include <stdlib.h>

static const ergo_world_desc defaults = {
    .field_size = {1920, 1080},
    .margin = 64,
    .bullet_capacity = 100000,
    .particle_capacity = 200000,
    .emitter_capacity = 256,
    .laser_capacity = 1024,
    .event_capacity = 4096,
    .grid_points = 65000,
};

enum {
    SOFTWARE_GRID_POINTS = 2400,
    MIN_GRID_POINTS = 16,
    MAX_RAND = 1000000
};

_Static_assert(ERGO_LAST_TICK + 2 + 2 * (uint64_t)ERGO_MAX_TICKS < NEVER,
               "the longest delay and life end before the count of ticks wraps");

checker world_checker(ergo_world *world, const char *subject, const void *desc) {
    checker check = checker_for(&world->error, subject);
    if (world->stepping)
        check.code = fail(&world->error, ERGO_BAD_ORDER, "%s: a step is under way", subject);
    check_that(&check, desc != NULL, "an argument is NULL");
    return check;
}

checker world_drawing_checker(ergo_world *world, const char *subject, const void *desc) {
    checker check = world_checker(world, subject, desc);
    if (check.code == ERGO_OK && !world->renderer)
        check.code = fail(&world->error, ERGO_UNSUPPORTED, "%s: the world has no_drawing", subject);
    return check;
}

bool world_check_handle(checker *check, bool found) {
    if (check->code == ERGO_OK && !found)
        check->code =
            fail(check->error, ERGO_STALE_HANDLE,
                 "%s: the handle names nothing in this world, or something that has ended",
                 check->subject);
    return check->code == ERGO_OK;
}

static int or_default(int value, int fallback) {
    return value ? value : fallback;
}

static ergo_code fill_desc(ergo_world_desc *desc, ergo_error *error) {
    if (desc->field_size.x == 0 && desc->field_size.y == 0)
        desc->field_size = defaults.field_size;
    if (desc->margin == 0)
        desc->margin = defaults.margin;
    desc->bullet_capacity = or_default(desc->bullet_capacity, defaults.bullet_capacity);
    desc->particle_capacity = or_default(desc->particle_capacity, defaults.particle_capacity);
    desc->emitter_capacity = or_default(desc->emitter_capacity, defaults.emitter_capacity);
    desc->laser_capacity = or_default(desc->laser_capacity, defaults.laser_capacity);
    desc->event_capacity = or_default(desc->event_capacity, defaults.event_capacity);

    checker check = checker_for(error, "world");
    check_that(&check, desc->gl_loader != NULL, "gl_loader is NULL");
    CHECK_RANGE(&check, desc->margin, 0, ERGO_MAX_FIELD - 1);
    CHECK_VECTOR(&check, desc->field_size, 1, ERGO_MAX_FIELD - (double)desc->margin);
    CHECK_RANGE(&check, desc->bullet_capacity, 1, ERGO_MAX_BULLETS);
    if (desc->script_capacity != 0)
        CHECK_RANGE(&check, desc->script_capacity, 1, ERGO_MAX_BULLETS);
    CHECK_RANGE(&check, desc->particle_capacity, 1, ERGO_MAX_PARTICLES);
    CHECK_RANGE(&check, desc->emitter_capacity, 1, ERGO_MAX_EMITTERS);
    CHECK_RANGE(&check, desc->laser_capacity, 1, ERGO_MAX_LASERS);
    CHECK_RANGE(&check, desc->event_capacity, 1, ERGO_MAX_EVENTS);
    CHECK_WITHIN(&check, desc->rand, MAX_RAND);
    if (desc->grid_points != 0)
        CHECK_RANGE(&check, desc->grid_points, MIN_GRID_POINTS, ERGO_MAX_GRID_POINTS);
    return check.code;
}

static void create_visuals(ergo_world *world) {
    gpu *g = world->gpu;
    world->particles = particles_create(g, &world->order, &world->desc);
    if (!world->desc.no_grid)
        world->grid = grid_create(g, &world->order, &world->desc);
    world->renderer = renderer_create(g, &world->order, &world->desc, grid_layout(world->grid));
    sheet_set *sheets = world->renderer ? renderer_sheets(world->renderer) : NULL;
    world->effects =
        effects_create(&(effects_desc){g, world->particles, world->grid, sheets, world->desc.seed});
    gpu_compile(g);
    if (gpu_failed(g))
        return;
    for (ergo_style style = 1; style < world->simulation.style_count; style++)
        renderer_set_style(world->renderer, style, &world->simulation.styles[style]);
    if (world->grid)
        grid_prepare_warming(world->grid);
    renderer_warm(world->renderer);
}

static ergo_code create_modules(ergo_world *world, ergo_error *error) {
    ergo_world_desc *desc = &world->desc;
    TRY(fill_desc(desc, error));
    ergo_error cause;
    world->gpu = gpu_create(desc->gl_loader, desc->time_passes, &cause);
    if (!world->gpu)
        return fail(error, cause.code, "%s", cause.message);
    gpu_guard_host(world->gpu);
    gpu_use_cache(world->gpu, desc->shader_cache);
    const gpu_limits *limits = gpu_get_limits(world->gpu);
    desc->script_capacity =
        or_default(desc->script_capacity, simulation_fitting_scripts(limits, desc));
    desc->grid_points = or_default(desc->grid_points,
                                   limits->software ? SOFTWARE_GRID_POINTS : defaults.grid_points);

    simulation_create(&world->simulation, world->gpu, &world->order, desc);
    if (!desc->no_drawing)
        create_visuals(world);
    else
        world->effects = effects_create(&(effects_desc){.gpu = world->gpu});
    ergo_pass_time warm_up[ERGO_MAX_PASSES];
    gpu_pass_times(world->gpu, warm_up);
    return gpu_ready(world->gpu, error);
}

ergo_world *ergo_world_create(const ergo_world_desc *desc, ergo_error *error) {
    ergo_world *world = calloc(1, sizeof *world);
    if (!world) {
        fail(error, ERGO_NO_MEMORY, "out of memory");
        return NULL;
    }
    if (desc)
        world->desc = *desc;
    if (create_modules(world, error) != ERGO_OK) {
        ergo_world_destroy(world);
        return NULL;
    }
    return world;
}

void ergo_world_destroy(ergo_world *world) {
    if (!world)
        return;
    effects_destroy(world->effects);
    renderer_destroy(world->renderer);
    particles_destroy(world->particles);
    free(world->font_finder.heard_of);
    library_free(&world->simulation);
    walls_end(&world->simulation.walls);
    gpu_destroy(world->gpu);
    free(world);
}

const ergo_error *ergo_world_error(const ergo_world *world) {
    return &world->error;
}

ergo_code ergo_world_step_begin(ergo_world *world, const ergo_step_desc *desc) {
    simulation *s = &world->simulation;
    checker check = world_checker(world, "step", world);
    TRY(check.code);
    if (s->state.tick == ERGO_LAST_TICK)
        return fail(&world->error, ERGO_FULL, "step: the world has run its %d ticks; reset it",
                    ERGO_LAST_TICK);
    if ((s->state.next_id + 2 * (uint64_t)ERGO_MAX_BULLETS) >> ID_BITS != 0)
        return fail(&world->error, ERGO_FULL,
                    "step: the world has run out of bullet ids; reset it");
    TRY(step_accept(s, &check, desc ? desc : &(ergo_step_desc){0}));
    world->stepping = true;
    gpu_borrow(world->gpu);
    simulation_tick(s);
    gpu_fence(world->gpu);

    // The host need not wait for decoration.
    effects_step(world->effects, &s->step.desc, s->state.tick);
    if (world->particles)
        particles_step(
            world->particles,
            &(particle_surroundings){&s->step.desc, s->state.tick, walls_are_solid(&s->walls),
                                     s->state.last_corner.x != 0 || s->state.last_corner.y != 0});
    if (world->grid) {
        grid_follow(world->grid, s->state.corner);
        grid_step(world->grid, &s->step.desc, s->state.tick, s->state.uses & USES_SHOTS);
    }
    gpu_give_back(world->gpu);
    gpu_gl(world->gpu)->Flush(); // or it would start only with the next frame
    return ERGO_OK;
}

const ergo_events *ergo_world_step_end(ergo_world *world) {
    if (!world->stepping) {
        fail(&world->error, ERGO_BAD_ORDER, "step: none has begun");
        return NULL;
    }
    world->stepping = false;
    if (gpu_wait(world->gpu, &world->error) != ERGO_OK)
        return NULL;
    const ergo_events *events = report_read(&world->simulation);
    return gpu_check(world->gpu, &world->error) == ERGO_OK ? events : NULL;
}

const ergo_events *ergo_world_step(ergo_world *world, const ergo_step_desc *desc) {
    return ergo_world_step_begin(world, desc) == ERGO_OK ? ergo_world_step_end(world) : NULL;
}

ergo_code ergo_world_reset(ergo_world *world, uint64_t seed) {
    TRY(world_checker(world, "reset", world).code);
    world->desc.seed = seed;
    simulation_reset(&world->simulation, seed);
    return ERGO_OK;
}
