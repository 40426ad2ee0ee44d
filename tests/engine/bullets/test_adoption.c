// Handing live bullets to an emitter's script.
#include "support/shared_world.h"

#include <stdio.h>
#include <string.h>

enum {
    SCRIPTS = 300
};

static ergo_emitter start(const char *text) {
    ergo_emitter_desc desc = {.position = {900, 100}, .rank = 0.5};
    ergo_emitter emitter;
    assert_ok(world, ergo_pattern_load_memory(world, "t.spell", text, strlen(text), &desc.pattern));
    assert_ok(world, ergo_emitter_start(world, &desc, &emitter));
    return emitter;
}

static ergo_emitter adopter(const char *script) {
    char text[512];
    snprintf(text, sizeof text, "param p = 7\npattern main { wait 1000 }\nbullet adopted { %s }",
             script);
    return start(text);
}

static void hand(ergo_selection selection, ergo_emitter emitter) {
    assert_ok(world, ergo_change(world, &selection, &(ergo_change_desc){.hand_to = emitter}));
}

static void only_the_chosen_run_it_with_their_new_emitters_rank_settings_and_place(void **state) {
    (void)state;
    SPAWN(.position = {500, 500}, .speed = 1, .tag = 1);
    SPAWN(.position = {500, 600}, .speed = 1, .tag = 2);
    SPAWN(.position = {500, 700}, .tag = 1, .pickup = true);
    run(3);
    ergo_emitter emitter = adopter("speed = 0; position = (p + 10 * rank, emitter.x); wait 99");
    assert_ok(world, ergo_emitter_set(world, emitter, "p", 40));
    hand((ergo_selection){.tag = 1, .accept = ERGO_ACCEPT_HOSTILE | ERGO_ACCEPT_PICKUPS}, emitter);
    run(2);
    assert_at(test_bullet(world, 0), 45, 900, 0);
    assert_at(test_bullet(world, 1), 504, 600, 0);
    assert_false(test_bullet(world, 2).scripted);
    assert_int_equal(ergo_world_stats(world).scripts, 1);
}

static void it_replaces_a_script_with_its_eases_and_its_family(void **state) {
    (void)state;
    ergo_emitter first = start("pattern main { fire orb, angle: 0, speed: 2 {\n"
                               "ease y += 400 over 100; wait 20; vanish } }");
    run(6);
    ergo_bullet_state before = test_bullet(world, 0);
    ergo_emitter second = adopter("wait 30; fire rice, speed: 0");
    hand((ergo_selection){.emitter = first}, second);
    run(40);
    assert_at(test_bullet(world, 0), before.x + 80, before.y, 0);
    assert_at(test_bullet(world, 1), before.x + 60, before.y, 0);
    const ergo_query queries[] = {{{.emitter = first}, 0}, {{.emitter = second}, 0}};
    const ergo_answer *answers =
        test_step(world, &(ergo_step_desc){.queries = queries, .query_count = 2}, 1)->answers;
    assert_int_equal(answers[0].count, 0);
    assert_int_equal(answers[1].count, 2);
    assert_int_equal(ergo_world_stats(world).scripts, 0);
}

static void new_and_delayed_bullets_start_it_in_their_first_move(void **state) {
    (void)state;
    SPAWN(.position = {500, 500}, .at_rest = true);
    SPAWN(.position = {500, 600}, .at_rest = true, .delay_ticks = 10);
    hand((ergo_selection){0}, adopter("speed = 3"));
    run(21);
    assert_at(test_bullet(world, 0), 560, 500, 0);
    assert_at(test_bullet(world, 1), 530, 600, 0);
}

static void they_hear_its_signals_and_can_hang_on_it(void **state) {
    (void)state;
    SPAWN(.position = {500, 500}, .at_rest = true);
    ergo_emitter emitter = adopter("wait until signal go; attach emitter");
    hand((ergo_selection){0}, emitter);
    run(5);
    assert_ok(world, ergo_emitter_signal(world, emitter, "go"));
    run(3);
    assert_ok(world, ergo_emitter_move(world, emitter, (ergo_vec2){910, 120}));
    run(3);
    assert_at(test_bullet(world, 0), 510, 520, 0);
}

static void when_the_records_run_out_the_oldest_have_them(void **state) {
    (void)state;
    FIRE(.bullet = {.position = {500, 500}, .at_rest = true}, .count = 2 * SCRIPTS);
    ergo_emitter emitter = adopter("wait 5; vanish");
    uint64_t first = ergo_spawned(world).first;
    hand((ergo_selection){0}, emitter);
    run(10);
    assert_int_equal(ergo_world_stats(world).bullets, SCRIPTS);
    assert_int_equal(test_bullet(world, 0).id, first + SCRIPTS);
    hand((ergo_selection){0}, emitter);
    assert_int_equal(run(10)->bullets, 0);
}

static void an_emitter_that_has_ended_or_takes_none_is_refused(void **state) {
    (void)state;
    SPAWN(.position = {500, 500}, .at_rest = true);
    ergo_emitter plain = start("pattern main { wait 100 }"), ended = adopter("vanish");
    assert_ok(world, ergo_emitter_stop(world, ended));
    ergo_change_desc change = {.cancel = true, .hand_to = plain};
    assert_int_equal(ergo_change(world, NULL, &change), ERGO_BAD_ARGUMENT);
    change.hand_to = ended;
    assert_int_equal(ergo_change(world, NULL, &change), ERGO_STALE_HANDLE);
    assert_int_equal(run(2)->bullets, 1);

    const char *text = "pattern main { }\nbullet adopted(n) { wait n }";
    ergo_pattern pattern;
    assert_int_not_equal(ergo_pattern_load_memory(world, "t.spell", text, strlen(text), &pattern),
                         ERGO_OK);
    assert_int_equal(ergo_world_error(world)->line, 2);
}

int main(void) {
    world_desc = (ergo_world_desc){.bullet_capacity = 4000, .script_capacity = SCRIPTS};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(only_the_chosen_run_it_with_their_new_emitters_rank_settings_and_place),
        WORLD_TEST(it_replaces_a_script_with_its_eases_and_its_family),
        WORLD_TEST(new_and_delayed_bullets_start_it_in_their_first_move),
        WORLD_TEST(they_hear_its_signals_and_can_hang_on_it),
        WORLD_TEST(when_the_records_run_out_the_oldest_have_them),
        WORLD_TEST(an_emitter_that_has_ended_or_takes_none_is_refused),
    };
    return RUN_WORLD_TESTS(tests);
}
