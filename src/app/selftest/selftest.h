// Checks that the current GL context's driver runs the engine rightly, and then times it. It works
// in short steps, so that a window can show its progress. See docs/selftest.md.
#pragma once

#include <cJSON.h>
#include <ergo/ergo.h>

enum {
    SELFTEST_PASS_BYTES = 96
};

typedef struct {
    ergo_gl_loader gl_loader;
    ergo_shader_cache *shader_cache; // may be NULL
    const char *assets;              // the folder that holds selftest/; default: the program's
    bool no_timing;

    // For the project's own tests and tools.
    const char *only;     // the checks whose names start with this
    bool compares_passes; // every pass of every simulated check, even where the result is right
    bool pins;            // takes this driver's results as the right ones, and saves them
} selftest_desc;

typedef enum {
    SELFTEST_WAITING,
    SELFTEST_PASSED,
    SELFTEST_FAILED,
    SELFTEST_SKIPPED, // only ever a timing
} selftest_outcome;

typedef struct {
    const char *name;
    bool is_timing;
    selftest_outcome outcome;
    char detail[sizeof((ergo_error *)0)->message]; // what was measured, or what went wrong
    char pass[SELFTEST_PASS_BYTES];                // the first that differs, or "" if it is unknown
} selftest_result;

typedef struct selftest selftest;

// Returns NULL on failure.
selftest *selftest_create(const selftest_desc *desc, ergo_error *error);
void selftest_destroy(selftest *t);

// Does a little more. Returns the result that it has just finished, or else NULL.
const selftest_result *selftest_step(selftest *t);

bool selftest_finished(const selftest *t);

// It has finished, and nothing failed.
bool selftest_passed(const selftest *t);

// Counted from 0, those still waiting too; NULL past the last.
const selftest_result *selftest_result_at(const selftest *t, int index);

// A sentence on how it went, and another on the first pass that differs.
void selftest_verdict(const selftest *t, char *text, size_t size);

// The whole report so far, which the caller deletes.
cJSON *selftest_report(const selftest *t);

// The report of a self-test that could not start.
cJSON *selftest_report_failure(const ergo_error *error);

// Such as "passed".
const char *selftest_outcome_name(selftest_outcome outcome);
