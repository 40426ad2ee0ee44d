// Actors in time: waits, handlers, readings, and their bodies.
#include "book_text.h"

#include "language/program.h"
#include "scripts/rehearsal.h"

#include <math.h>
#include <stdio.h>

static void scripts_wait_branch_and_share_variables(void **state) {
    (void)state;
    static const book_case cases[] = {
        {ENEMY("for i in 0..3 { say age; wait 2 }"), "enemy; say 0; say 2; say 4; "},
        {ENEMY("together { { wait 3; say 1 }; { wait 1; say 2 } }; say age"),
         "enemy; say 2; say 1; say 3; "},
        {"var n = 4 * rank\nvar p = (1, 2)\ntask t { n += 1; p = (p.y, p.x) }\n" ENEMY(
             "t(); p.y *= 7; say n; say p"),
         "enemy; say 3; say (2, 7); "},
        {ENEMY("home = (1, 2); home.y += 3; tint = white + 2; say home; say tint"),
         "enemy; say (1, 5); say colour 2; "},
        {ENEMY("signal go; signal all stop"), "enemy; signal go; signal all stop; "},
        {ENEMY("var n = 0; every tick { n += 1; if n == 3 { say age; vanish } }"),
         "enemy; say 2; "},
        {"enemy e(n = 2 + rank) { health: n; wait 1; say n }", "enemy health=2.5; say 2.5; "},
    };
    expect_orders(cases, COUNT_OF(cases), 9);
}

static void a_command_waits_until_its_reading_and_its_block_has_copies(void **state) {
    (void)state;
    theatre t;
    open_text(&t, ENEMY("var n = 3; phase \"a\" { say n; on hit { say -n } }; say age"));
    assert_string_equal(play(&t, 5), "enemy; phase \"a\" { phase (3) }; ");
    t.over[0] = 1;
    assert_string_equal(play(&t, 1), "say 5; ");
    assert_int_equal(ergo_actor_state(&t.actor), ERGO_ACTOR_IDLE);
    ergo_actor_start(&t.actor, t.book, &t.block, 2);
    assert_string_equal(play(&t, 1), "say 3; ");
    assert_string_equal(react(&t, THEATRE_HIT), "say -3; ");
    assert_int_equal(ergo_actor_state(&t.actor), ERGO_ACTOR_ENDED);
    theatre_close(&t);
}

static void events_are_handled_at_any_time_and_take_none(void **state) {
    (void)state;
    theatre t;
    open_text(&t, "task nap { var k = 9; wait 2; say k }\n" ENEMY(
                      "health: 2; var n = 10; on hit { n += 1; say n }; every tick { say age }\n"
                      "on death { vanish }; nap(); say n"));
    assert_int_equal(ergo_actor_prepare(&t.actor, &t.scene, NULL), ERGO_OK);
    assert_string_equal(t.log, "enemy health=2; ");
    assert_string_equal(react(&t, THEATRE_HIT), "say 11; ");
    assert_string_equal(play(&t, 1), "say 0; ");
    assert_string_equal(react(&t, THEATRE_HIT), "say 12; ");
    assert_string_equal(play(&t, 2), "say 1; say 2; say 9; say 12; ");
    assert_string_equal(react(&t, THEATRE_HIT), "say 13; ");
    react(&t, THEATRE_DEATH);
    assert_int_equal(ergo_actor_state(&t.actor), ERGO_ACTOR_VANISHED);
    assert_string_equal(play(&t, 1), "");
    theatre_close(&t);
}

static void hit_back(theatre *t, const ergo_order *order) {
    if (!order->command->declares)
        assert_int_equal(ergo_actor_react(&t->actor, &t->scene, THEATRE_HIT, NULL), ERGO_OK);
}

static void an_event_from_its_own_hook_comes_once_after_the_call(void **state) {
    (void)state;
    theatre t;
    open_text(&t, ENEMY("on hit { say 9 }; say 1; say 2; wait 1"));
    t.on_order = hit_back;
    assert_string_equal(play(&t, 2), "enemy; say 1; say 2; say 9; ");
    theatre_close(&t);
}

static void signals_wake_it(void **state) {
    (void)state;
    theatre t;
    open_text(&t, ENEMY("on signal a { say 1 }; loop { wait until signal b; say age }"));
    assert_string_equal(play(&t, 4), "enemy; ");
    t.scene.signals = 3;
    assert_string_equal(play(&t, 1), "say 1; say 4; ");
    t.scene.signals = 0;
    assert_string_equal(play(&t, 4), "");
    theatre_close(&t);
}

static void readings_ease_along_their_curves(void **state) {
    (void)state;
    theatre t;
    open_text(&t, "var v = 0\n" ENEMY(
                      "health = 10; ease health to 0.1 over 8 by in_quad\n"
                      "ease home += (8, 16) over 8; ease v to 4 over 4; wait 4; home.x = -1"));
    play(&t, 1);
    for (int k = 1; k <= 8; k++) {
        assert_int_not_equal(ergo_actor_state(&t.actor), ERGO_ACTOR_IDLE);
        play(&t, 1);
        assert_true(fabs(t.health[0] - (10 - 9.9 * k * k / 64)) < 1e-6);
        assert_true(fabs(t.home[0] - (k < 4 ? k : -1)) < 1e-6 && fabs(t.home[1] - 2 * k) < 1e-6);
        assert_true(fabs(t.variables.numbers[0] - fmin(k, 4)) < 1e-6);
    }
    assert_true(t.health[0] == 0.1);
    assert_int_equal(ergo_actor_state(&t.actor), ERGO_ACTOR_IDLE);
    theatre_close(&t);
}

static void what_it_does_not_move_stays_bit_for_bit(void **state) {
    (void)state;
    theatre t;
    open_text(&t, ENEMY("every tick { home = position }; ease y += 10 over 10"));
    for (int tick = 0; tick < 20; tick++) {
        float x = t.position.x = 0.1f + 1e-7f * (float)tick;
        play(&t, 1);
        assert_true(t.position.x == x && t.home[0] == (double)x);
    }
    assert_true(t.position.y == 170);
    theatre_close(&t);
}

static void a_part_moves_in_the_frame_of_its_origin(void **state) {
    (void)state;
    theatre t;
    open_text(
        &t,
        ENEMY("say position; say aim; ease position to (0, 8) over 4; wait 4; say world_position"));
    t.scene.origin = (ergo_vec2){200, 160};
    assert_string_equal(play(&t, 1), "enemy; say (40, 0); say 90; ");
    t.scene.origin.x += 100;
    t.position.x += 100;
    assert_string_equal(play(&t, 4), "say (300, 168); ");
    theatre_close(&t);
}

static void a_script_that_runs_away_fails_at_its_line(void **state) {
    (void)state;
    theatre t;
    ergo_error error;
    open_files(&t, (theatre_file[]){{"game.spell", .bytes = "import \"b.spell\"\n" ENEMY("spin()")},
                                    {"b.spell", .bytes = "task spin {\n\nwhile enemies == 0 { } }"},
                                    {0}});
    assert_int_equal(ergo_actor_tick(&t.actor, &t.scene, &error), ERGO_BAD_PATTERN);
    assert_non_null(strstr(error.message, "moths/b.spell:3: "));
    assert_int_equal(ergo_actor_state(&t.actor), ERGO_ACTOR_IDLE);
    theatre_close(&t);
}

static int roll(uint32_t *seed, int count) {
    *seed = *seed * 1664525u + 1013904223u;
    return (int)((*seed >> 8) % (uint32_t)count);
}

static void write_moves(char *text, size_t room, uint32_t *seed) {
    static const char *const moves[] = {
        "angle = #",
        "angle += #",
        "speed = # / 90",
        "velocity = (# / 99, -1)",
        "x = #",
        "y += # / 7",
        "position = (#, y)",
        "angle = aim",
        "follow polar(# / 9, 5 * age)",
        "wait # / 20",
        "wait 3",
        "ease x to # over 9",
        "ease position to (#, #) over 17 by out_back",
        "ease angle += # over 12",
        "ease speed to # / 90 over 7",
        "ease angle to # over 9 by in_out_sine",
        "ease velocity to (1, # / 200) over 11 by in_quad",
        "together { { wait 2; ease y to # over 5 }; repeat 4 { angle += 9; wait } }"};
    text[0] = '\0';
    for (int i = 0; i < 12; i++) {
        for (const char *c = moves[roll(seed, COUNT_OF(moves))]; *c; c++)
            snprintf(text + strlen(text), room - strlen(text), *c == '#' ? "%d" : "%c",
                     *c == '#' ? roll(seed, 360) : *c);
        snprintf(text + strlen(text), room - strlen(text), "\n");
    }
}

static void an_actor_moves_as_an_emitter_does(void **state) {
    (void)state;
    for (uint32_t round = 0, seed = 1; round < 300; round++) {
        char moves[1500], text[1600];
        write_moves(moves, sizeof moves, &seed);
        program compiled;
        snprintf(text, sizeof text, "pattern main { %s wait 999 }", moves);
        assert_int_equal(program_from_memory(&compiled, "a.spell", text, strlen(text), NULL),
                         ERGO_OK);
        rehearsal r;
        rehearsal_begin(&r,
                        &(rehearsal_desc){&compiled, .emitter = ivec2(240 * PIXEL, 160 * PIXEL)});
        theatre t;
        snprintf(text, sizeof text, "enemy e { %s }", moves);
        open_text(&t, text);
        for (int tick = 0; tick < 80; tick++) {
            rehearsal_step(&r, ivec2(240 * PIXEL, 560 * PIXEL));
            play(&t, 1);
            if (t.position.x != (float)r.emitter_position.x / PIXEL ||
                t.position.y != (float)r.emitter_position.y / PIXEL)
                fail_msg("%s\ndiffers in tick %d", moves, tick);
        }
        theatre_close(&t);
        rehearsal_end(&r);
        program_free(&compiled);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scripts_wait_branch_and_share_variables),
        cmocka_unit_test(a_command_waits_until_its_reading_and_its_block_has_copies),
        cmocka_unit_test(events_are_handled_at_any_time_and_take_none),
        cmocka_unit_test(an_event_from_its_own_hook_comes_once_after_the_call),
        cmocka_unit_test(signals_wake_it),
        cmocka_unit_test(readings_ease_along_their_curves),
        cmocka_unit_test(what_it_does_not_move_stays_bit_for_bit),
        cmocka_unit_test(a_part_moves_in_the_frame_of_its_origin),
        cmocka_unit_test(a_script_that_runs_away_fails_at_its_line),
        cmocka_unit_test(an_actor_moves_as_an_emitter_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
