// Horizon on the engine, in short scenes. test_long_horizon plays the whole fight.
#include "game/match/legibility.h"
#include "game/match/rivers.h"

enum {
    HEADWATERS = 1,
    ECLIPSE = 3,
    EVENT_HORIZON = 5
};

static match *undrawn(int phase) {
    match *m = test_match("classic-horizon", (game_setup){.seed = 1, .practice_stage = phase},
                          (match_options){.no_drawing = true});
    test_holds(m, (controls){0}, PRELUDE_TICKS - 1);
    return m;
}

static void a_river_follows_the_course_that_was_foretold(void **state) {
    (void)state;
    match *m = undrawn(HEADWATERS);
    spring s = spring_at(&m->game, &m->game.waters.rivers[0], 0, PRELUDE_TICKS);
    ergo_volley row[RIVER_BANDS];
    spring_volleys(&s, row);
    float first_turns = row[0].bullet.angle_turns - row[0].spread_turns / 2;
    droplet foretold = spring_droplet(&s, (first_turns - s.angle_turns) / s.river->spread_turns);
    vec unbent = vec_step(foretold.position, foretold.course, 300);
    test_holds(m, (controls){0}, 1);
    for (int clock = 1; clock <= 300; clock++) {
        test_holds(m, (controls){0}, 1);
        assert_true(droplet_advance(&foretold, &m->game, s.river, PRELUDE_TICKS + clock));
    }
    ergo_bullet_state first = test_bullet(m->world, 0);
    assert_near(first.x, foretold.position.x, 2);
    assert_near(first.y, foretold.position.y, 2);
    assert_true(vec_distance(foretold.position, unbent) > 500);
}

// Keeps the ship just behind the first hole, or `turns` round the boss from there.
// Returns whether it outlives the first tide.
static bool outlives_a_tide(float turns, unsigned buttons) {
    match *m = undrawn(ECLIPSE);
    game *g = &m->game;
    for (int tick = 0; tick < 230 && g->player.status == PLAYER_ALIVE; tick++) {
        vec boss_at = g->enemies[0].position, outward = vec_sub(g->holes[0].position, boss_at);
        outward = vec_with_length(outward, vec_length(outward) + g->holes[0].radius + 40);
        g->player.position = vec_add(boss_at, vec_rotate(outward, vec_polar(turns, 1)));
        g->player.teleported = true;
        test_holds(m, controls_from((vec){0, 0}, 0, tick > 60 ? buttons : 0), 1);
    }
    return g->player.status == PLAYER_ALIVE;
}

static void a_tide_kills_in_the_open_but_not_behind_a_hole_or_a_shield(void **state) {
    (void)state;
    assert_false(outlives_a_tide(-0.12f, 0));
    assert_true(outlives_a_tide(-0.12f, BUTTON_FOCUS));
    assert_true(outlives_a_tide(0, 0));
}

static void shots_from_behind_a_hole_do_not_reach_the_boss(void **state) {
    (void)state;
    for (int behind = 0; behind <= 1; behind++) {
        match *m = undrawn(ECLIPSE);
        game *g = &m->game;
        vec outward = vec_sub(g->holes[0].position, g->enemies[0].position);
        g->player.position = vec_step(g->holes[0].position, outward, behind ? 0.35f : -0.35f);
        test_holds(m, controls_from((vec){0, 0}, vec_turns(outward) + 0.5f, BUTTON_FIRE), 40);
        assert_int_equal(g->boss.health == g->boss.max_health, behind);
    }
}

static void the_last_phase_is_dense_legible_and_safe_and_the_bot_scores_in_it(void **state) {
    (void)state;
    match *m = rivers_after(EVENT_HORIZON, 0, 260, true);
    assert_true(m->game.score.points > 0);
    assert_true(m->game.boss.health < m->game.boss.max_health);
    rivers_check_bounds(m);
    rivers_check_contrast(m);
    assert_true(legibility_flashing_share(m, 70) < 0.2);
}

static void hostile_bullets_differ_from_shots_in_greyscale(void **state) {
    (void)state;
    match *m = test_match("classic-horizon", (game_setup){0}, (match_options){.no_grid = true});
    const ergo_colour colours[] = {ERGO_COLOUR_CYAN, ERGO_COLOUR_YELLOW};
    for (int i = 0; i < LENGTH_OF(colours); i++)
        assert_true(legibility_grey_difference(
                        m, (ergo_bullet){.side = ERGO_FRIENDLY, .colour = colours[i]},
                        (ergo_bullet){.style = ERGO_STYLE_DISC, .colour = colours[i]}) > 0.25);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MATCH_TEST(a_river_follows_the_course_that_was_foretold),
        MATCH_TEST(a_tide_kills_in_the_open_but_not_behind_a_hole_or_a_shield),
        MATCH_TEST(shots_from_behind_a_hole_do_not_reach_the_boss),
        MATCH_TEST(the_last_phase_is_dense_legible_and_safe_and_the_bot_scores_in_it),
        MATCH_TEST(hostile_bullets_differ_from_shots_in_greyscale),
    };
    return RUN_GL_TESTS(tests);
}
