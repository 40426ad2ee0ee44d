// What scripts read from their emitter and their target: named parameters, places and velocities.
#include "engine/scripts/spell_world.h"

#include <string.h>

// A bullet fired with angle 0 shows a value as its speed.
#define assert_speed(world, index, value) assert_near(test_bullet(world, index).speed, value, 1e-5)

static const char two_parameters[] = "param pace = 1 + 8 * rank in 0..10\n"
                                     "param twice = 2 * pace\n"
                                     "pattern main { loop { fire orb, speed: twice; wait } }";

static ergo_pattern load(ergo_world *world, const char *text) {
    ergo_pattern pattern;
    assert_ok(world, ergo_pattern_load_memory(world, "t.spell", text, strlen(text), &pattern));
    return pattern;
}

static ergo_emitter start(ergo_world *world, ergo_emitter_desc desc) {
    ergo_emitter emitter;
    assert_ok(world, ergo_emitter_start(world, &desc, &emitter));
    return emitter;
}

static void a_pattern_lists_its_parameters_at_a_rank(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    ergo_parameter all[ERGO_MAX_NAMED_PARAMETERS];
    int count = 0;
    assert_ok(world,
              ergo_pattern_parameters(world, load(world, two_parameters), 0.25, all, &count));
    assert_int_equal(count, 2);
    assert_string_equal(all[1].name, "twice");
    assert_true(all[0].value == 3 && all[0].has_range && all[0].low == 0 && all[0].high == 10);
    assert_true(all[1].value == 6 && !all[1].has_range);

    ergo_pattern plain = test_pattern(world, "<action label='top'/>");
    assert_ok(world, ergo_pattern_parameters(world, plain, 0, all, &count));
    assert_int_equal(count, 0);
    assert_int_equal(ergo_pattern_parameters(world, (ergo_pattern){0}, 0, all, &count),
                     ERGO_STALE_HANDLE);
    assert_int_equal(ergo_pattern_parameters(world, plain, 0, all, NULL), ERGO_BAD_ARGUMENT);
}

static void a_default_follows_the_parameters_before_it_until_it_is_set(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    ergo_emitter emitter = spell_play(world, two_parameters, 1);
    const struct {
        const char *name;
        double value, twice;
    } changes[] = {{"pace", 1.5, 3}, {"twice", 7, 7}, {"pace", 2, 7}};
    assert_speed(world, 0, 2 * (1 + 8 * RANK));
    for (int i = 0; i < 3; i++) {
        double twice = 0;
        assert_ok(world, ergo_emitter_set(world, emitter, changes[i].name, changes[i].value));
        assert_ok(world, ergo_emitter_get(world, emitter, "twice", &twice));
        assert_true(twice == changes[i].twice);
        spell_step(world, 1);
        assert_speed(world, i + 1, changes[i].twice);
    }
    assert_int_equal(ergo_emitter_set(world, emitter, "Pace", 1), ERGO_BAD_ARGUMENT);
    assert_non_null(strstr(ergo_world_error(world)->message, "\"Pace\""));
    assert_int_equal(ergo_emitter_set(world, emitter, "pace", (double)NAN), ERGO_BAD_ARGUMENT);
    assert_int_equal(ergo_emitter_set(world, emitter, NULL, 1), ERGO_BAD_ARGUMENT);
    assert_int_equal(ergo_emitter_set(world, (ergo_emitter){0}, "pace", 1), ERGO_STALE_HANDLE);
}

static void a_snapshot_restores_the_parameters(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    ergo_emitter emitter = spell_play(world, two_parameters, 0);
    assert_ok(world, ergo_emitter_set(world, emitter, "pace", 2));
    ergo_snapshot *before = ergo_snapshot_create(world);
    assert_ok(world, ergo_emitter_set(world, emitter, "twice", 9));
    spell_step(world, 2);
    assert_ok(world, ergo_snapshot_restore(world, before));
    ergo_snapshot_destroy(before);
    spell_step(world, 1);
    assert_ok(world, ergo_emitter_set(world, emitter, "pace", 3));
    spell_step(world, 1);
    assert_speed(world, 0, 4);
    assert_speed(world, 1, 6);
}

static const char late_reader[] =
    "param pace = 1\n"
    "pattern main { fire orb, speed: 0 { wait 5; fire orb, speed: pace + emitter.x / 100 } }";

static void bullets_keep_their_emitters_values_after_another_has_taken_its_place(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    ergo_pattern pattern = load(world, late_reader);
    for (int i = 1; i <= 2; i++) {
        ergo_emitter emitter = start(
            world, (ergo_emitter_desc){.pattern = pattern, .position = {100.0f * (float)i, 50}});
        assert_ok(world, ergo_emitter_set(world, emitter, "pace", 10 * i));
        spell_step(world, 1);
        assert_false(ergo_emitter_running(world, emitter));
    }
    spell_step(world, 6);
    assert_speed(world, 2, 11);
    assert_speed(world, 3, 22);
}

static void a_script_ends_rather_than_read_a_strangers_values(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    ergo_pattern pattern = load(world, late_reader), idle = load(world, "pattern main { wait x }");
    start(world, (ergo_emitter_desc){.pattern = pattern});
    spell_step(world, 1);
    // A world of one emitter has 8,192 records, so the last of these takes the first one's.
    for (int i = 1; i < 8192; i++)
        assert_ok(world,
                  ergo_emitter_stop(world, start(world, (ergo_emitter_desc){.pattern = idle})));
    start(world, (ergo_emitter_desc){.pattern = idle});
    spell_step(world, 9);
    assert_int_equal(ergo_world_stats(world).bullets, 1);
    assert_int_equal(ergo_world_stats(world).scripts, 0);
}

static void an_emitters_age_stands_still_in_a_pause(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    ergo_emitter emitter = spell_play(world, "pattern main { wait 4; fire orb, speed: age }", 2);
    assert_ok(world, ergo_emitter_pause(world, emitter, true));
    spell_step(world, 7);
    assert_ok(world, ergo_emitter_pause(world, emitter, false));
    spell_step(world, 3);
    assert_speed(world, 0, 4);
}

// Target i is at (100 i, 300) at first, and moves by (i, -2 i).
static void a_script_senses_the_velocity_of_the_nearest_target(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    ergo_pattern pattern =
        load(world, "pattern main { wait; fire orb, velocity: player_velocity }");
    for (int nearest = 1; nearest <= 7; nearest++) {
        bool friendly = nearest > 2;
        assert_ok(world, ergo_world_reset(world, 1));
        start(world, (ergo_emitter_desc){.pattern = pattern,
                                         .position = {100.0f * (float)nearest + 9, 200},
                                         .side = friendly ? ERGO_FRIENDLY : ERGO_HOSTILE});
        for (int tick = 0; tick < 2; tick++) {
            ergo_player players[2];
            ergo_enemy enemies[7];
            for (int i = 1; i <= 7; i++) {
                ergo_vec2 at = {(float)(100 * i + tick * i), (float)(300 - 2 * tick * i)};
                enemies[i - 1] = (ergo_enemy){.id = (uint32_t)i, .position = at, .radius = 1};
                if (i <= 2)
                    players[i - 1] = (ergo_player){.position = at};
            }
            test_step(
                world,
                &(ergo_step_desc){
                    .players = players, .player_count = 2, .enemies = enemies, .enemy_count = 7},
                1);
        }
        assert_near(test_bullet(world, 0).velocity.x, nearest, 1e-3);
        assert_near(test_bullet(world, 0).velocity.y, -2 * nearest, 1e-3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_pattern_lists_its_parameters_at_a_rank),
        GL_TEST(a_default_follows_the_parameters_before_it_until_it_is_set),
        GL_TEST(a_snapshot_restores_the_parameters),
        GL_TEST(bullets_keep_their_emitters_values_after_another_has_taken_its_place),
        GL_TEST(a_script_ends_rather_than_read_a_strangers_values),
        GL_TEST(an_emitters_age_stands_still_in_a_pause),
        GL_TEST(a_script_senses_the_velocity_of_the_nearest_target),
    };
    return RUN_GL_TESTS(tests);
}
