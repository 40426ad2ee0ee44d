// Times frames of the bench's headline scenes, each with its tick, at 1080p.
#include "selftest/check.h"

#include "reports/samples.h"
#include "stress/dense.h"
#include "stress/stress.h"

#include <math.h>

enum {
    WARMING_STEP_TICKS = 10,
    LEAST_FRAMES = 8,
    MOST_FRAMES = 120,
};

static const double enough_seconds = 2;

typedef struct {
    int count;         // of bullets, and of particles
    float disc_pixels; // of the dense scene; 0 for the stress scene
} timed_scene;

typedef struct {
    scene *scene;
    surface *surface;
    bool drawn; // the first frame allocates, and is not counted
    samples ms;
    double seconds;
} timing;

static void release(void *state) {
    timing *t = state;
    scene_destroy(t->scene);
    surface_destroy(t->surface);
    free(t);
}

static ergo_code begin(checking *c, ergo_error *error) {
    timing *t = c->state = allocate(sizeof *t, error);
    if (!t)
        return ERGO_NO_MEMORY;
    c->release = release;
    const timed_scene *recipe = c->check->recipe;
    scene_desc desc = {.gl_loader = c->desc->gl_loader,
                       .bullets = recipe->count,
                       .particles = recipe->count,
                       .shader_cache = c->desc->shader_cache};
    bool dense = recipe->disc_pixels > 0;
    t->scene = dense ? dense_create(&desc, error)
                     : stress_create(&desc, &(stress_options){.assets = c->desc->assets}, error);
    if (!t->scene)
        return error->code;
    if (dense)
        TRY(from_world(t->scene->world, dense_resize(t->scene, recipe->disc_pixels), error));
    t->surface = surface_create(c->desc->gl_loader, SCENE_WIDTH, SCENE_HEIGHT, error);
    return t->surface ? ERGO_OK : error->code;
}

static ergo_code step(scene *s) {
    return scene_step(s) ? ERGO_OK : ergo_world_error(s->world)->code;
}

static ergo_code time_frame(const checking *c, timing *t) {
    const ergo_view view = {surface_framebuffer(t->surface), SCENE_WIDTH, .height = SCENE_HEIGHT};
    c->gl->Finish();
    double start = os_seconds();
    TRY(step(t->scene));
    TRY(ergo_world_draw(t->scene->world, &view));
    c->gl->Finish();
    double seconds = os_seconds() - start;
    if (t->drawn) {
        t->seconds += seconds;
        samples_add(&t->ms, seconds * 1e3);
    }
    t->drawn = true;
    return ERGO_OK;
}

static ergo_code work(const checking *c, timing *t) {
    if (t->scene->warm)
        return time_frame(c, t);
    for (int i = 0; i < WARMING_STEP_TICKS && !t->scene->warm; i++)
        TRY(step(t->scene));
    return ERGO_OK;
}

static ergo_code run(checking *c, ergo_error *error) {
    if (!c->state)
        TRY(begin(c, error));
    timing *t = c->state;
    TRY(from_world(t->scene->world, work(c, t), error));
    int frames = t->ms.count;
    c->unfinished = frames < LEAST_FRAMES || (frames < MOST_FRAMES && t->seconds < enough_seconds);
    if (c->unfinished)
        return ERGO_OK;
    double mean = t->seconds * 1e3 / frames, p99 = samples_percentile(&t->ms, 99);
    cJSON_AddNumberToObject(c->facts, "frame_ms", round(mean * 1e3) / 1e3);
    cJSON_AddNumberToObject(c->facts, "p99_ms", round(p99 * 1e3) / 1e3);
    cJSON_AddNumberToObject(c->facts, "frames", frames);
    check_say(c, "%.2f ms a frame, p99 %.2f, over %d frames", mean, p99, frames);
    return ERGO_OK;
}

const check timing_checks[] = {
    {"visible-8px/20k", run, &(const timed_scene){20000, 8}},
    {"dense/1M", run, &(const timed_scene){1000000, DENSE_DISC_PIXELS}},
    {"stress/1M", run, &(const timed_scene){1000000, 0}},
    {0},
};
