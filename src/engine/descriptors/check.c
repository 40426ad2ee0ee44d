#include "descriptors/check.h"

#include "errors/fail.h"

#include <stdio.h>
#include <string.h>

void check_fail(checker *check, const char *message) {
    if (check->code != ERGO_OK)
        return;
    check->code = ERGO_BAD_ARGUMENT;
    if (check->index < 0)
        fail(check->error, check->code, "%s: %s", check->subject, message);
    else
        fail(check->error, check->code, "%s %d: %s", check->subject, check->index, message);
}

void check_out_of_range(checker *check, const char *field, double value, double low, double high) {
    const char *arrow = strstr(field, "->");
    char message[256];
    snprintf(message, sizeof message, "%s is %.10g; it must be from %.10g to %.10g",
             arrow ? arrow + 2 : field, value, low, high);
    check_fail(check, message);
}

void check_colour(checker *check, const char *field, ergo_rgba colour) {
    check_range(check, field, (double)colour.r, 0, CHECK_MAX_LIGHT);
    check_range(check, field, (double)colour.g, 0, CHECK_MAX_LIGHT);
    check_range(check, field, (double)colour.b, 0, CHECK_MAX_LIGHT);
    check_range(check, field, (double)colour.a, 0, 1);
}

bool check_array(checker *check, const char *field, const void *items, int count, int limit) {
    check_range(check, field, count, 0, limit);
    return check_that(check, items || count == 0, "an array with a count is NULL");
}
