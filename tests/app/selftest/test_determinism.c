// The self-test's arithmetic and simulations, with every pass compared with the pinned record. CI
// runs it on two drivers.
//
// A change to what a pass writes needs `cmake --build build --target pin-selftest`. If that also
// changes a .hash file, then players' replays may no longer verify.
#include "running.h"

static void assert_passes(const char *check) {
    selftest_result result = run_selftest((selftest_desc){headless_gl_loader, gl_shader_cache(),
                                                          .only = check, .compares_passes = true});
    if (result.outcome != SELFTEST_PASSED)
        fail_msg("%s: %s; first in %s", result.name, result.detail, result.pass);
}

static void shared_maths_gives_the_same_bits_on_the_gpu(void **state) {
    (void)state;
    assert_passes("arithmetic");
}

static void order_scripts_and_hits_are_what_the_cpu_works_out(void **state) {
    (void)state;
    assert_passes("ordering");
    assert_passes("scripts");
    assert_passes("hits");
}

static void a_long_run_with_births_deaths_and_a_full_pool_has_the_pinned_hash(void **state) {
    (void)state;
    assert_passes("features");
    assert_passes("long-run");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(shared_maths_gives_the_same_bits_on_the_gpu),
        GL_TEST(order_scripts_and_hits_are_what_the_cpu_works_out),
        GL_TEST(a_long_run_with_births_deaths_and_a_full_pool_has_the_pinned_hash),
    };
    return RUN_GL_TESTS(tests);
}
