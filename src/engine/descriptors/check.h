// Checks of a descriptor's fields. A checker remembers the first failure, so a function lists its
// checks and tests `code` once.
#pragma once

#include "basics/count.h"

#include <ergo/world.h>

typedef struct {
    ergo_error *error;
    const char *subject; // what is being checked, such as "bullet"
    int index;           // its place in an array, or -1
    ergo_code code;
} checker;

static inline checker checker_for(ergo_error *error, const char *subject) {
    return (checker){.error = error, .subject = subject, .index = -1};
}

// With "SUBJECT: `message`", unless an earlier check has failed.
__attribute__((cold)) void check_fail(checker *check, const char *message);
__attribute__((cold)) void check_out_of_range(checker *check, const char *field, double value,
                                              double low, double high);

// Returns whether all checks so far have passed.
static inline bool check_that(checker *check, bool holds, const char *message) {
    if (!holds)
        check_fail(check, message);
    return holds && check->code == ERGO_OK;
}

// NaN is outside every range.
static inline void check_range(checker *check, const char *field, double value, double low,
                               double high) {
    if (!(value >= low && value <= high))
        check_out_of_range(check, field, value, low, high);
}

// These take an expression such as `desc->speed` and name the field after its arrow.
#define CHECK_RANGE(check, field, low, high) check_range(check, #field, (double)(field), low, high)
#define CHECK_WITHIN(check, field, limit) CHECK_RANGE(check, field, -(limit), limit)
#define CHECK_VECTOR(check, field, low, high)                                                      \
    (check_range(check, #field ".x", (double)(field).x, low, high),                                \
     check_range(check, #field ".y", (double)(field).y, low, high))
#define CHECK_POSITION(check, field)                                                               \
    CHECK_VECTOR(check, field, -ERGO_MAX_COORDINATE, ERGO_MAX_COORDINATE)
#define CHECK_COLOUR(check, field) check_colour(check, #field, field)

// Angles are wrapped; beyond this many turns a float cannot tell directions apart.
enum {
    CHECK_MAX_TURNS = 1 << 20,
    CHECK_MAX_LIGHT = 1000
};

void check_colour(checker *check, const char *field, ergo_rgba colour);

// A circle or a box, not both.
static inline void check_shape(checker *check, float radius, ergo_vec2 half_size) {
    CHECK_RANGE(check, radius, 0, ERGO_MAX_SIZE);
    CHECK_VECTOR(check, half_size, 0, ERGO_MAX_SIZE);
    check_that(check, radius == 0 || (half_size.x == 0 && half_size.y == 0),
               "give a radius or a half_size, not both");
}

// An array of 0 to `limit` items.
bool check_array(checker *check, const char *field, const void *items, int count, int limit);
