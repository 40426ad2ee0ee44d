// The ship in Danmaku: its two shots, grazing, bombs and death.
#include "game/rules/dry_danmaku.h"

static game *empty_sky(void) {
    game *g = dry_danmaku(1, 0, 0);
    dry_isolate(g);
    dry_wait(g, 1);
    return g;
}

static void graze(game *g, int count) {
    dry_tick(g, (controls){0}, &(ergo_events){.players = {{.grazes = count}}});
}

static void the_field_is_480_by_640_and_focus_slows_a_small_ship(void **state) {
    (void)state;
    game *g = empty_sky();
    assert_true(g->field_size.x == 480 && g->field_size.y == 640);
    assert_near(g->out.player.radius, 2, 0);
    assert_near(g->out.player.graze_radius, 20, 0);
    dry_tick(g, controls_from((vec){1, 0}, 0, 0), NULL);
    assert_near(g->player.position.x, 244.5, 0);
    dry_tick(g, controls_from((vec){1, 0}, 0, BUTTON_FOCUS), NULL);
    assert_near(g->player.position.x, 246.5, 0);
}

// Returns how many shots a press fires, and how far the widest leans from straight up.
static int fire_once(uint8_t buttons, double *widest_turns) {
    game *g = empty_sky();
    int shots = 0;
    *widest_turns = 0;
    dry_press(g, buttons);
    for (int i = 0; i < g->out.command_count; i++) {
        const ergo_volley *v = &g->out.commands[i].volley;
        assert_int_equal(v->bullet.side, ERGO_FRIENDLY);
        shots += v->count;
        *widest_turns = fmax(*widest_turns, fabs((double)v->bullet.angle_turns - 0.75));
    }
    return shots;
}

static void six_shots_spread_and_four_focused_ones_fly_straight(void **state) {
    (void)state;
    double widest_turns;
    assert_int_equal(fire_once(BUTTON_FIRE, &widest_turns), 6);
    assert_true(widest_turns > 0.02);
    assert_int_equal(fire_once(BUTTON_FIRE | BUTTON_FOCUS, &widest_turns), 4);
    assert_near(widest_turns, 0, 0);
}

static void every_30_grazes_raise_the_multiplier_up_to_10(void **state) {
    (void)state;
    game *g = empty_sky();
    graze(g, 29);
    assert_int_equal(g->score.points, 290);
    assert_int_equal(g->score.multiplier, 1);
    graze(g, 31);
    dry_wait(g, 100);
    assert_int_equal(g->score.multiplier, 3);
    graze(g, 1000);
    assert_int_equal(g->score.multiplier, 10);
}

static void a_bomb_turns_each_bullet_into_2_points_times_the_multiplier(void **state) {
    (void)state;
    game *g = empty_sky();
    graze(g, 60);
    dry_press(g, BUTTON_BOMB);
    assert_true(dry_harvests(g));
    assert_int_equal(g->player.bombs, 2);
    ergo_region region = {(uint64_t)dry_command(g, COMMAND_REGION_START)->slot};
    dry_tick(g, (controls){0},
             &(ergo_events){.regions = {{region, ERGO_SCORE, 50}}, .region_count = 1});
    assert_int_equal(g->score.points, 600 + 50 * 2 * 3);
    assert_true(g->out.player.intangible);
}

static void a_bomb_within_10_ticks_of_a_hit_saves_the_life(void **state) {
    (void)state;
    for (int delay = 1; delay <= 11; delay++) {
        game *g = empty_sky();
        dry_hit_player(g);
        dry_wait(g, delay - 1);
        dry_press(g, BUTTON_BOMB);
        dry_wait(g, 20);
        assert_int_equal(g->player.lives, delay <= 10 ? 4 : 3);
        assert_int_equal(g->player.bombs_used, delay <= 10);
    }
}

static void a_death_clears_hostile_bullets_and_grants_180_invulnerable_ticks(void **state) {
    (void)state;
    game *g = empty_sky();
    graze(g, 150);
    g->player.bombs = 0;
    dry_hit_player(g);
    dry_wait(g, 10);
    assert_int_equal(dry_command(g, COMMAND_CANCEL_SIDE)->side, ERGO_HOSTILE);
    assert_int_equal(g->score.multiplier, 3);
    while (!player_present(g))
        dry_wait(g, 1);
    int safe_ticks = 0;
    for (; g->out.player.intangible; safe_ticks++)
        dry_wait(g, 1);
    assert_int_equal(safe_ticks, 180);
    assert_int_equal(g->player.bombs, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_field_is_480_by_640_and_focus_slows_a_small_ship),
        cmocka_unit_test(six_shots_spread_and_four_focused_ones_fly_straight),
        cmocka_unit_test(every_30_grazes_raise_the_multiplier_up_to_10),
        cmocka_unit_test(a_bomb_turns_each_bullet_into_2_points_times_the_multiplier),
        cmocka_unit_test(a_bomb_within_10_ticks_of_a_hit_saves_the_life),
        cmocka_unit_test(a_death_clears_hostile_bullets_and_grants_180_invulnerable_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
