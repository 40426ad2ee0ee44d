// Seeded random programs give the same bullets on the GPU and in the C interpreter.
#include "engine/scripts/twins.h"
#include "language/program.h"
#include "support/random_spell.h"

#include <string.h>

enum {
    SEEDS = 60,
    SPELL_SEEDS = 150,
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

static bool needs_too_many_cells(const random_pattern *written) {
    program compiled;
    ergo_error error = {ERGO_OK};
    program_from_memory(&compiled, "random.spell", written->text, (size_t)written->size, &error);
    program_free(&compiled);
    return strstr(error.message, "a bullet can hold") != NULL;
}

static void random_spells_play_alike(void **state) {
    (void)state;
    static random_pattern written;
    ergo_world *world = twins_world();
    uint64_t fired = 0;
    int too_deep = 0;
    for (uint64_t seed = 1; seed <= SPELL_SEEDS; seed++) {
        random_spell_write(&written, seed);
        if (needs_too_many_cells(&written))
            too_deep++;
        else
            fired += assert_twins(world, "random.spell", written.text, TICKS);
    }
    assert_true(too_deep < SPELL_SEEDS / 5);
    assert_true(fired > 20 * SPELL_SEEDS);
}

// Only the first few hundred scripts find room, so the fire pass leaves most volleys unwritten.
static void a_full_pool_keeps_the_first_volleys_whatever_an_earlier_tick_left(void **state) {
    (void)state;
    assert_int_equal(assert_twins(twins_world(), "full.spell",
                                  "bullet pod { wait 2; fire orb, ring: 8, lifetime: 1\n"
                                  "wait 3; fire orb, ring: 500 }\n"
                                  "pattern main { fire pod, ring: 600, speed: 0.5 }",
                                  8),
                     600 + 900 + 900);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(random_bulletml_plays_alike),
        GL_TEST(random_spells_play_alike),
        GL_TEST(a_full_pool_keeps_the_first_volleys_whatever_an_earlier_tick_left),
    };
    return RUN_GL_TESTS(tests);
}
