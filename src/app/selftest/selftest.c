// The order of the checks, and the report.
#include "selftest/check.h"

#include "reports/json.h"
#include "system/assets.h"

#include <assert.h>
#include <stdio.h>

enum {
    MAX_CHECKS = 40,
    MAX_STALE_ERRORS = 16, // a lost context reports its loss for ever
};

// Each relies on those before it, so the first to fail is the nearest to the cause.
static const check *const lists[] = {arithmetic_checks, simulation_checks, replay_checks,
                                     picture_checks, timing_checks};

typedef struct {
    const check *check;
    selftest_result result;
    cJSON *facts;
    double seconds;
} entry;

struct selftest {
    selftest_desc desc;
    char assets[OS_PATH_BYTES];
    ergo_shader_cache *own_cache;
    GladGLContext gl;
    entry entries[MAX_CHECKS];
    int count, done;
    bool failed;
    checking current;
};

static void list_checks(selftest *t) {
    const char *only = t->desc.only ? t->desc.only : "";
    for (int i = 0; i < COUNT_OF(lists); i++) {
        for (const check *one = lists[i]; one->name; one++) {
            assert(t->count < MAX_CHECKS);
            if (strncmp(one->name, only, strlen(only)) == 0)
                t->entries[t->count++] =
                    (entry){one,
                            {one->name, .is_timing = lists[i] == timing_checks},
                            .facts = cJSON_CreateObject()};
        }
    }
}

static ergo_code set_up(selftest *t, ergo_error *error) {
    selftest_desc *desc = &t->desc;
    if (!gladLoadGLContext(&t->gl, (GLADloadfunc)desc->gl_loader) || !t->gl.VERSION_4_5)
        return fail(error, ERGO_UNSUPPORTED, "no OpenGL 4.5 context is current");
    if (!desc->assets) {
        TRY(assets_find(t->assets, error));
        desc->assets = t->assets;
    }
    if (!desc->shader_cache)
        desc->shader_cache = t->own_cache = ergo_shader_cache_create(NULL, error);
    if (!desc->shader_cache)
        return ERGO_NO_MEMORY;
    list_checks(t);
    return t->count ? ERGO_OK : fail(error, ERGO_BAD_ARGUMENT, "there is no check %s", desc->only);
}

selftest *selftest_create(const selftest_desc *desc, ergo_error *error) {
    selftest *t = allocate(sizeof *t, error);
    if (!t)
        return NULL;
    t->desc = *desc;
    if (set_up(t, error) == ERGO_OK)
        return t;
    selftest_destroy(t);
    return NULL;
}

static void end_check(selftest *t) {
    if (t->current.release)
        t->current.release(t->current.state);
    t->current = (checking){0};
}

void selftest_destroy(selftest *t) {
    if (!t)
        return;
    end_check(t);
    for (int i = 0; i < t->count; i++)
        cJSON_Delete(t->entries[i].facts);
    ergo_shader_cache_destroy(t->own_cache);
    free(t);
}

// Returns the first, and forgets them all.
static GLenum take_gl_errors(const selftest *t) {
    GLenum first = t->gl.GetError();
    for (int i = 0; first != GL_NO_ERROR && i < MAX_STALE_ERRORS; i++)
        t->gl.GetError();
    return first;
}

static selftest_outcome run(selftest *t, entry *e) {
    checking *c = &t->current;
    if (!c->check)
        *c = (checking){&t->desc, &t->gl, e->check, &e->result, .facts = e->facts};
    if (e->result.is_timing && (t->desc.no_timing || t->failed)) {
        check_say(c, t->failed ? "a check failed" : "it was not asked for");
        return SELFTEST_SKIPPED;
    }
    take_gl_errors(t);
    ergo_error error;
    c->unfinished = false;
    ergo_code code = e->check->run(c, &error);
    GLenum gl_error = take_gl_errors(t);
    if (code == ERGO_OK && gl_error != GL_NO_ERROR)
        code = DIFFERS(&error, "the driver reported GL error 0x%04x", gl_error);
    if (code == ERGO_OK)
        return c->unfinished ? SELFTEST_WAITING : SELFTEST_PASSED;
    check_say(c, "%s", error.message);
    return e->result.is_timing && code == ERGO_NO_MEMORY ? SELFTEST_SKIPPED : SELFTEST_FAILED;
}

const selftest_result *selftest_step(selftest *t) {
    if (selftest_finished(t))
        return NULL;
    entry *e = &t->entries[t->done];
    double start = os_seconds();
    e->result.outcome = run(t, e);
    e->seconds += os_seconds() - start;
    if (e->result.outcome == SELFTEST_WAITING)
        return NULL;
    end_check(t);
    t->failed |= e->result.outcome == SELFTEST_FAILED;
    t->done++;
    return &e->result;
}

bool selftest_finished(const selftest *t) {
    return t->done == t->count;
}

bool selftest_passed(const selftest *t) {
    return selftest_finished(t) && !t->failed;
}

const selftest_result *selftest_result_at(const selftest *t, int index) {
    return index < t->count ? &t->entries[index].result : NULL;
}

static const char *first_pass(const selftest *t) {
    for (int i = 0; i < t->done; i++)
        if (t->entries[i].result.pass[0])
            return t->entries[i].result.pass;
    return "";
}

void selftest_verdict(const selftest *t, char *text, size_t size) {
    const char *how = t->failed ? "FAILED" : selftest_finished(t) ? "passed" : "was stopped";
    if (*first_pass(t))
        snprintf(text, size, "The self-test %s. The first pass that differs is %s.", how,
                 first_pass(t));
    else
        snprintf(text, size, "The self-test %s.", how);
}

const char *selftest_outcome_name(selftest_outcome outcome) {
    static const char *const names[] = {"not run", "passed", "failed", "skipped"};
    return names[outcome];
}

static void add_pass(cJSON *object, const char *key, const char *pass) {
    cJSON_AddItemToObject(object, key, *pass ? cJSON_CreateString(pass) : cJSON_CreateNull());
}

static cJSON *report_entry(const entry *e) {
    cJSON *one = cJSON_CreateObject();
    json_add_text(one, "name", e->result.name);
    json_add_text(one, "outcome", selftest_outcome_name(e->result.outcome));
    json_add_text(one, "detail", e->result.detail);
    add_pass(one, "pass", e->result.pass);
    cJSON_AddNumberToObject(one, "milliseconds", (double)(int64_t)(e->seconds * 1e3));
    for (const cJSON *fact = cJSON_GetArrayItem(e->facts, 0); fact; fact = fact->next)
        cJSON_AddItemToObject(one, fact->string, cJSON_Duplicate(fact, true));
    return one;
}

static cJSON *start_report(bool passed) {
    cJSON *report = cJSON_CreateObject();
    cJSON_AddBoolToObject(report, "passed", passed);
    json_add_text(report, "version", ERGO_VERSION);
    json_add_text(report, "built_for", BUILT_FOR);
    const char *shaders = getenv("ERGO_SHADERS");
    if (shaders && *shaders)
        json_add_text(report, "shaders_from", shaders);
    return report;
}

cJSON *selftest_report(const selftest *t) {
    cJSON *report = start_report(selftest_passed(t));
    cJSON_AddBoolToObject(report, "complete", selftest_finished(t));
    add_pass(report, "first_differing_pass", first_pass(t));
    cJSON *checks = cJSON_AddArrayToObject(report, "checks");
    cJSON *timings = cJSON_AddArrayToObject(report, "timings");
    for (const entry *e = t->entries; e < t->entries + t->count; e++)
        cJSON_AddItemToArray(e->result.is_timing ? timings : checks, report_entry(e));
    driver_describe(&t->gl, report);
    return report;
}

cJSON *selftest_report_failure(const ergo_error *error) {
    cJSON *report = start_report(false);
    cJSON_AddBoolToObject(report, "complete", false);
    json_add_text(report, "error", error->message);
    return report;
}
