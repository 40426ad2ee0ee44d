#pragma once

#include "selftest/selftest.h"
#include "support/gl.h"

// Runs it to its end or its first failure, and returns the last result.
static inline selftest_result run_selftest(selftest_desc desc) {
    desc.assets = SOURCE_FOLDER "/assets";
    ergo_error error;
    selftest *t = selftest_create(&desc, &error);
    if (!t)
        fail_msg("%s", error.message);
    selftest_result last = {0};
    while (!selftest_finished(t) && last.outcome != SELFTEST_FAILED) {
        const selftest_result *result = selftest_step(t);
        last = result ? *result : last;
    }
    assert_int_equal(selftest_passed(t), last.outcome != SELFTEST_FAILED);
    selftest_destroy(t);
    return last;
}
