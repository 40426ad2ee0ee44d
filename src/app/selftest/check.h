// What the checks share. A check fails by returning a code, with the difference as its message.
#pragma once

#include "selftest/selftest.h"

#include "basics/count.h"
#include "context/surface.h"
#include "errors/passing.h"
#include "files/file.h"
#include "system/os.h"

#include <glad/gl.h>

#define DIFFERS(error, ...) fail(error, ERGO_UNSUPPORTED, __VA_ARGS__)

typedef struct checking checking;

typedef struct {
    const char *name;
    ergo_code (*run)(checking *c, ergo_error *error);
    const void *recipe; // for `run`
} check;

struct checking {
    const selftest_desc *desc; // with its defaults filled in
    const GladGLContext *gl;
    const check *check;
    selftest_result *result;
    cJSON *facts; // goes into the report

    // A check that sets `unfinished` is run again. `release` frees `state` when it has ended.
    bool unfinished;
    void *state;
    void (*release)(void *state);
};

// Each list ends with a NULL name.
extern const check arithmetic_checks[], simulation_checks[], replay_checks[], picture_checks[],
    timing_checks[];

__attribute__((format(printf, 2, 3))) void check_say(checking *c, const char *format, ...);

// Of this check's pinned file with that extension.
void check_path(const checking *c, const char *extension, char path[OS_PATH_BYTES]);

// These two read and write it. The caller frees what was read.
ergo_code check_read(const checking *c, const char *extension, file_contents *file,
                     ergo_error *error);
ergo_code check_pin(const checking *c, const char *extension, const void *bytes, size_t size,
                    ergo_error *error);

// Fills in the loader and the cache. Returns NULL on failure.
ergo_world *check_world(const checking *c, ergo_world_desc desc, ergo_error *error);

// Adds what a bug report needs to know of the driver.
void driver_describe(const GladGLContext *gl, cJSON *report);
