// Seeded random programs give the same bullets on the GPU and in the C interpreter.
#include "engine/scripts/twins.h"
#include "support/random_pattern.h"

enum {
    SEEDS = 60,
    TICKS = 20
};

static void random_bulletml_plays_alike(void **state) {
    (void)state;
    static random_pattern written;
    ergo_world *world = twins_world();
    uint64_t fired = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        random_pattern_write(&written, seed, false);
        fired += assert_twins(world, "random.xml", written.text, TICKS);
    }
    assert_true(fired > 100 * SEEDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(random_bulletml_plays_alike),
    };
    return RUN_GL_TESTS(tests);
}
