// Writes the self-test's pinned data into ASSETS/selftest, from what this driver gives. It stops if
// the driver fails a check that the CPU works out, and those come first.
#include "context/headless.h"
#include "selftest/selftest.h"

#include <stdio.h>

static bool pin_all(selftest *t) {
    while (!selftest_finished(t)) {
        const selftest_result *result = selftest_step(t);
        if (result && result->outcome != SELFTEST_SKIPPED)
            printf("%-18s %s\n", result->name,
                   result->outcome == SELFTEST_PASSED ? "done" : result->detail);
        if (result && result->outcome == SELFTEST_FAILED)
            return false;
    }
    return true;
}

int main(int count, char **words) {
    if (count != 2) {
        fprintf(stderr, "usage: selftest_pin ASSETS\n");
        return 2;
    }
    ergo_error error;
    selftest_desc desc = {headless_gl_loader, .assets = words[1], .no_timing = true, .pins = true};
    headless *context = headless_create(false, &error);
    selftest *t = context ? selftest_create(&desc, &error) : NULL;
    if (!t)
        fprintf(stderr, "%s\n", error.message);
    bool pinned = t && pin_all(t);
    selftest_destroy(t);
    if (context)
        headless_destroy(context);
    return pinned ? 0 : 1;
}
