#include "stress/screen/limit.h"

#include "errors/passing.h"
#include "loop/app.h"
#include "reports/json.h"
#include "reports/samples.h"
#include "stress/screen/limit_search.h"

#include <stdio.h>

enum {
    SETTLING_FRAMES = 3,
    TRIAL_FRAMES = 300,
    SLOW_FRAMES_ALLOWED = TRIAL_FRAMES / 100
};

static const double budget_milliseconds = 16.7;

// A population is the larger of the two counts.
typedef struct {
    screen base;
    showcase_settings settings;
    limit_search search;
    screen *trial;
    int population;
    bool concluded; // the trial is the answer, warming up for the screenshot and report
    samples milliseconds;
    int slow_frames;
    double passed_p99;
    FILE *answer;
} limit;

static scene_desc scaled(const limit *l, int population) {
    scene_desc desc = l->settings.scene;
    int larger = desc.bullets > desc.particles ? desc.bullets : desc.particles;
    desc.bullets = (int)((int64_t)desc.bullets * population / larger);
    desc.particles = (int)((int64_t)desc.particles * population / larger);
    return desc;
}

static void print_counts(FILE *stream, const limit *l, int population) {
    scene_desc desc = scaled(l, population);
    fprintf(stream, "%d bullets and %d particles", desc.bullets, desc.particles);
}

static ergo_code open_trial(limit *l, int population, ergo_error *error) {
    if (l->trial)
        l->trial->kind->destroy(l->trial);
    showcase_settings trial = l->settings;
    trial.scene = scaled(l, population);
    l->trial = showcase_open(&trial, l->base.app, error);
    l->population = population;
    l->milliseconds = (samples){0};
    l->slow_frames = 0;
    if (!l->trial)
        return error->code;
    l->base.world = l->trial->world;
    l->base.loading = true;
    return ERGO_OK;
}

// The engine's own ceiling on a pool counts as memory.
static const char *cause_name(const limit *l) {
    return l->search.cause == LIMIT_TIME ? "time" : "memory";
}

static void print_answer(const limit *l) {
    if (l->search.passed == 0) {
        fprintf(l->answer, "No population keeps its p99 frame under %.1f ms", budget_milliseconds);
    } else {
        fprintf(l->answer, "Limit: ");
        print_counts(l->answer, l, l->search.passed);
        fprintf(l->answer, ", p99 frame %.1f ms", l->passed_p99);
    }
    fprintf(l->answer, " on %s; stopped by %s\n", ergo_world_info(l->base.world).renderer,
            cause_name(l));
}

static ergo_code open_next_trial(limit *l, ergo_error *error) {
    for (;;) {
        int population = limit_search_next(&l->search, ERGO_MAX_BULLETS);
        l->concluded = population == 0;
        if (l->concluded)
            return open_trial(l, l->search.passed, error);
        ergo_code code = open_trial(l, population, error);
        if (code != ERGO_NO_MEMORY)
            return code;
        print_counts(stderr, l, population);
        fprintf(stderr, ": %s\n", error->message);
        limit_search_record(&l->search, population, LIMIT_MEMORY);
    }
}

// A trial ends as soon as it has more slow frames than its 99th percentile can hide.
static ergo_code judge_frame(limit *l, double milliseconds, ergo_error *error) {
    samples_add(&l->milliseconds, milliseconds);
    l->slow_frames += milliseconds >= budget_milliseconds;
    bool slow = l->slow_frames > SLOW_FRAMES_ALLOWED;
    if (!slow && l->milliseconds.count < TRIAL_FRAMES)
        return ERGO_OK;
    double p99 = samples_percentile(&l->milliseconds, 99);
    print_counts(stderr, l, l->population);
    fprintf(stderr, ": p99 frame %.1f ms%s\n", p99, slow ? ", too slow" : "");
    if (!slow)
        l->passed_p99 = p99;
    limit_search_record(&l->search, l->population, slow ? LIMIT_TIME : LIMIT_NONE);
    return open_next_trial(l, error);
}

// Keys would spoil the trials, so Esc only gives up.
static ergo_code tick(screen *s, const input *in, ergo_error *error) {
    limit *l = (limit *)s;
    if (!s->loading && s->frame_seconds > 0 && l->trial->ticks > SETTLING_FRAMES)
        TRY(judge_frame(l, s->frame_seconds * 1000, error));
    l->trial->frame_seconds = s->loading ? 0 : s->frame_seconds;
    TRY(l->trial->kind->tick(l->trial, &(input){0}, error));
    sound_set_music(s->app->sound, MUSIC_NONE); // making it would count in the frame times
    s->loading = l->trial->loading;
    s->ticks += !s->loading;
    s->finished = input_pressed(in, ACTION_PAUSE) || (l->concluded && !s->loading);
    if (s->finished && l->concluded)
        print_answer(l);
    memcpy(s->title, l->trial->title, sizeof s->title);
    return ERGO_OK;
}

static ergo_code draw(screen *s, ergo_view view, ergo_error *error) {
    screen *trial = ((limit *)s)->trial;
    return trial->kind->draw(trial, view, error);
}

static void report(screen *s, cJSON *json) {
    const limit *l = (const limit *)s;
    l->trial->kind->report(l->trial, json);
    scene_desc best = scaled(l, l->search.passed);
    cJSON *answer = cJSON_AddObjectToObject(json, "limit");
    cJSON_AddNumberToObject(answer, "bullets", best.bullets);
    cJSON_AddNumberToObject(answer, "particles", best.particles);
    cJSON_AddNumberToObject(answer, "p99_ms", l->passed_p99);
    json_add_text(answer, "stopped_by", l->concluded ? cause_name(l) : "user");
}

static void destroy(screen *s) {
    screen *trial = ((limit *)s)->trial;
    if (trial)
        trial->kind->destroy(trial);
    free(s);
}

screen *limit_open(const void *desc, app *shared, ergo_error *error) {
    static const screen_kind kind = {tick, draw, report, destroy};
    limit *l = allocate(sizeof *l, error);
    if (!l)
        return NULL;
    l->base = (screen){.kind = &kind, .app = shared, .timed = true, .unpaced = true};
    l->settings = ((const limit_settings *)desc)->showcase;
    l->answer = ((const limit_settings *)desc)->answer;
    l->settings.scene.gl_loader = shared->gl_loader;
    l->settings.scene.shader_cache = shared->shader_cache;
    l->settings.scene.time_passes = false;
    if (open_next_trial(l, error) == ERGO_OK)
        return &l->base;
    destroy(&l->base);
    return NULL;
}
