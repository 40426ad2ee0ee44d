// Danmaku on the engine, in the samples that fit CI. test_long_danmaku.c covers the rest.
#include "context/surface.h"
#include "game/match/danmaku_checks.h"

static const int densest_phases[DANMAKU_STAGES] = {1, 1, 4};

static void the_bot_scores_in_the_first_waves(void **state) {
    (void)state;
    match *m = danmaku_easy_match();
    test_bot_plays(m, 600);
    assert_true(m->game.score.kills >= 8 && m->game.score.points >= 200);
    assert_int_equal(m->game.player.deaths, 0);
}

static void the_bot_captures_a_phase_of_lasers_and_a_still_ship_dies(void **state) {
    (void)state;
    danmaku_try_phase(danmaku_easy_match(), 1, 2);
}

static void a_bomb_scores_the_bullets_and_standing_ones_come_back(void **state) {
    (void)state;
    match *m = danmaku_easy_match();
    const game *g = &m->game;
    assert_ok(m->world, match_restart(m, &(game_setup){1, 0, 2, .practice_phase = 3}));
    test_holds(m, (controls){0}, 300);
    int bullets = m->bullets, points = g->score.points;
    test_holds(m, (controls){.buttons = BUTTON_BOMB}, 64);
    assert_true(bullets > 200 && m->bullets == 0);
    assert_true(g->score.points - points >= 2 * bullets);
    test_holds(m, (controls){0}, 210);
    assert_true(m->bullets > 200);
}

static void each_stages_densest_phase_is_readable_and_safe(void **state) {
    (void)state;
    match *m = danmaku_hardest_match();
    for (int stage = 1; stage <= DANMAKU_STAGES; stage++) {
        danmaku_check_busiest_frame(m, stage, densest_phases[stage - 1], OPENING_TICKS);
        danmaku_check_flashing(m, FLASH_TICKS);
    }
}

static void hostile_bullets_differ_from_shots_in_greyscale(void **state) {
    (void)state;
    match *m = test_match("classic-danmaku", (game_setup){0}, (match_options){.no_grid = true});
    const ergo_bullet shot = {.side = ERGO_FRIENDLY, .colour = ERGO_COLOUR_BLUE};
    // In the shot's own colour, which is the hardest case.
    for (ergo_style style = ERGO_STYLE_ORB; style < ERGO_STYLE_DISC; style++)
        assert_true(legibility_grey_difference(
                        m, shot, (ergo_bullet){.style = style, .colour = shot.colour}) > 0.25);
}

static int passes_in_a_frame(match *m, ergo_view view) {
    ergo_pass_time times[ERGO_MAX_PASSES];
    ergo_world_time_passes(m->world, true);
    assert_ok(m->world, match_draw(m, view));
    int passes = 0;
    for (int count = ergo_world_pass_times(m->world, times); count-- > 0;)
        passes += times[count].runs;
    ergo_world_time_passes(m->world, false);
    return passes;
}

// With a GPU's particles. The grid is one pass however fine it is.
static void a_frame_takes_at_most_twenty_dispatches_and_draws(void **state) {
    (void)state;
    match *m = test_match("danmaku", (game_setup){.seed = 1}, (match_options){.particles = 1});
    surface *screen = surface_create(headless_gl_loader, 320, 180, NULL);
    const ergo_view view = {surface_framebuffer(screen), .width = 320, .height = 180};
    passes_in_a_frame(m, view); // the first also runs the shaders that are idle
    for (int frame = 0; frame < 30; frame++) {
        test_bot_plays(m, 20);
        assert_in_range(passes_in_a_frame(m, view), 10, 20);
    }
    surface_destroy(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MATCH_TEST(the_bot_scores_in_the_first_waves),
        MATCH_TEST(the_bot_captures_a_phase_of_lasers_and_a_still_ship_dies),
        MATCH_TEST(a_bomb_scores_the_bullets_and_standing_ones_come_back),
        MATCH_TEST(each_stages_densest_phase_is_readable_and_safe),
        MATCH_TEST(a_frame_takes_at_most_twenty_dispatches_and_draws),
        MATCH_TEST(hostile_bullets_differ_from_shots_in_greyscale),
    };
    return RUN_GL_TESTS(tests);
}
