#include "descriptors/check.h"

#include "errors/fail.h"

#include <stdio.h>
#include <string.h>

bool check_that(checker *check, bool holds, const char *message) {
    if (!holds && check->code == ERGO_OK) {
        check->code = ERGO_BAD_ARGUMENT;
        if (check->index < 0)
            fail(check->error, check->code, "%s: %s", check->subject, message);
        else
            fail(check->error, check->code, "%s %d: %s", check->subject, check->index, message);
    }
    return check->code == ERGO_OK;
}

void check_out_of_range(checker *check, const char *field, double value, double low, double high) {
    const char *arrow = strstr(field, "->");
    char message[256];
    snprintf(message, sizeof message, "%s is %.10g; it must be from %.10g to %.10g",
             arrow ? arrow + 2 : field, value, low, high);
    check_that(check, false, message);
}

void check_colour(checker *check, const char *field, ergo_rgba colour) {
    check_range(check, field, (double)colour.r, 0, CHECK_MAX_LIGHT);
    check_range(check, field, (double)colour.g, 0, CHECK_MAX_LIGHT);
    check_range(check, field, (double)colour.b, 0, CHECK_MAX_LIGHT);
    check_range(check, field, (double)colour.a, 0, 1);
}

void check_shape(checker *check, float radius, ergo_vec2 half_size) {
    CHECK_RANGE(check, radius, 0, ERGO_MAX_SIZE);
    CHECK_VECTOR(check, half_size, 0, ERGO_MAX_SIZE);
    check_that(check, radius == 0 || (half_size.x == 0 && half_size.y == 0),
               "give a radius or a half_size, not both");
}

bool check_array(checker *check, const char *field, const void *items, int count, int limit) {
    check_range(check, field, count, 0, limit);
    return check_that(check, items || count == 0, "an array with a count is NULL");
}
