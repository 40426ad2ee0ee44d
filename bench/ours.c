// The engine as a contender.
#include "contender.h"

#include "errors/passing.h"
#include "system/os.h"
#include "world/bench_door.h"

typedef struct {
    contender base;
    trial trial;
    scene *scene;
    ergo_view view; // 0 wide when it draws nothing
    ergo_snapshot *start;
    int hits;
} ours;

static ergo_code make_scene(ours *o, ergo_error *error) {
    o->scene = o->trial.entry->create(&o->trial, error);
    if (!o->scene)
        return error->code;
    if (!o->trial.entry->starts)
        o->base.gpu = door_gpu(o->scene->world);
    return ERGO_OK;
}

// The wait is made here, so that reading the tick's events counts as the CPU's work.
static ergo_code step(ours *o, ergo_error *error) {
    ergo_world *world = o->scene->world;
    TRY(from_world(world, scene_prepare(o->scene), error));
    TRY(from_world(world, ergo_world_step_begin(world, &o->scene->step), error));
    double before = os_seconds();
    ergo_code waited = gpu_wait(door_gpu(world), error);
    o->base.waited_seconds += os_seconds() - before;
    const ergo_events *events = ergo_world_step_end(world);
    TRY(waited);
    if (!events)
        return from_world(world, ergo_world_error(world)->code, error);
    o->hits = events->hit_count + events->hits_dropped;
    return ERGO_OK;
}

static ergo_code sample(contender *c, ergo_error *error) {
    ours *o = (ours *)c;
    if (!o->scene)
        TRY(make_scene(o, error));
    TRY(step(o, error));
    ergo_world *world = o->scene->world;
    return o->view.width ? from_world(world, ergo_world_draw(world, &o->view), error) : ERGO_OK;
}

static ergo_code rewind_scene(contender *c, ergo_error *error) {
    ours *o = (ours *)c;
    if (o->start)
        return from_world(o->scene->world, ergo_snapshot_restore(o->scene->world, o->start), error);
    if (o->trial.entry->starts) {
        scene_destroy(o->scene);
        o->scene = NULL;
    }
    return ERGO_OK;
}

void count_world(ergo_world *world, bool draws, headcount *counts) {
    counts->bullets = ergo_world_stats(world).bullets;
    counts->scripts = ergo_world_stats(world).scripts;
    if (draws) {
        ergo_world_count_particles(world, &counts->particles);
        ergo_world_frame_stats(world, &counts->drawn);
    }
}

static void count(contender *c, headcount *counts) {
    ours *o = (ours *)c;
    count_world(o->scene->world, o->view.width > 0, counts);
    counts->hits = o->hits;
}

static void destroy(contender *c) {
    ours *o = (ours *)c;
    ergo_snapshot_destroy(o->start);
    if (o->scene && o->trial.entry->release)
        o->trial.entry->release(o->scene);
    scene_destroy(o->scene);
    free(o);
}

static ergo_code set_up(ours *o, ergo_error *error) {
    TRY(make_scene(o, error));
    if (!o->trial.entry->rewinds)
        return ERGO_OK;
    ergo_world *world = o->scene->world;
    o->start = ergo_snapshot_create(world);
    return o->start ? ERGO_OK : from_world(world, ergo_world_error(world)->code, error);
}

static ours *create(const trial *t, ergo_error *error) {
    ours *o = allocate(sizeof *o, error);
    if (!o)
        return NULL;
    o->trial = *t;
    o->base = (contender){.round_ticks = t->entry->round_ticks,
                          .cyclic = true,
                          .rewind = rewind_scene,
                          .sample = sample,
                          .count = count,
                          .destroy = destroy};
    return (ours *)contender_or_failure(&o->base, set_up(o, error));
}

contender *ours_create(arena *a, ergo_error *error) {
    ours *o = create(a->trial, error);
    if (!o)
        return NULL;
    if (a->surface)
        o->view = arena_view(a);
    a->scene = o->scene;
    return &o->base;
}

contender *reference_create(arena *a, ergo_error *error) {
    trial simpler = {.entry = catalogue_find(a->trial->entry->reference),
                     .bullets = a->trial->bullets,
                     .particles = a->trial->particles,
                     .size = a->trial->size,
                     .shader_cache = a->trial->shader_cache};
    ours *o = create(&simpler, error);
    if (o && a->surface)
        o->view = arena_view(a);
    return (contender *)o;
}
