// Seeded random programs give the same bullets on the GPU and in the C interpreter.
#include "engine/scripts/twins.h"
#include "language/program.h"
#include "shared/uses.h"
#include "support/random_spell.h"

#include <stdio.h>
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

// There are enough of each for the simple machine, and beside them are scripts that it cannot run.
static void crowds_of_simple_scripts_play_alike(void **state) {
    (void)state;
    static const char *const scripts[] = {
        "repeat 3 { ease angle += 50 over 4; ease speed to v over 2; wait 3 }; wait v; vanish",
        "loop { ease angle to 200 over 2; wait; turn(v); wait 2 }",
        "var n = v; while n < 30 { n = n * 2 + 1; ease speed to min(abs(n), 4) over n; wait 2 }",
        "wait until y > 170 or age > 12; ease angle to x - field.x over 3",
        "every tick { angle += v; speed = abs(speed - 1) }; wait 9; angle = -angle; vanish",
        "on signal go { speed += 1 }; wait until signal go; ease speed to 0 over 5",
    };
    ergo_world *world = twins_world();
    for (size_t i = 0; i < sizeof scripts / sizeof *scripts; i++) {
        char text[1024];
        snprintf(text, sizeof text,
                 "pattern turn(a) { ease angle to 30 over a; wait a }\n"
                 "bullet plain(v) { %s }\n"
                 "pattern main { for v in 1..5 { fire plain(v), ring: 150, speed: v }\n"
                 "fire orb, ring: 9 { wait 4; fire rice }; wait 6; %s }",
                 scripts[i], strstr(scripts[i], "signal") ? "signal go" : "");
        program compiled;
        assert_int_equal(program_from_memory(&compiled, "t.spell", text, strlen(text), NULL),
                         ERGO_OK);
        if (!has(compiled.uses, USES_SIMPLE_SCRIPTS))
            fail_msg("not simple: %s", scripts[i]);
        program_free(&compiled);
        assert_int_equal(assert_twins(world, "t.spell", text, TICKS), 618);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(random_bulletml_plays_alike),
        GL_TEST(random_spells_play_alike),
        GL_TEST(crowds_of_simple_scripts_play_alike),
        GL_TEST(a_full_pool_keeps_the_first_volleys_whatever_an_earlier_tick_left),
    };
    return RUN_GL_TESTS(tests);
}
