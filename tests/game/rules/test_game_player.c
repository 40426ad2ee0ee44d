// The player in the arena, the score, and what a death does.
#include "game/rules/empty_arena.h"

static const vec still = {0, 0};

static void the_ship_moves_8_with_no_inertia_and_stays_in_the_field(void **state) {
    (void)state;
    game *g = empty_arena();
    hold(g, (vec){1, 0}, 0, 0, 1);
    assert_int_equal(dry_count_effects(g, EFFECT_EXHAUST), 1);
    dry_wait(g, 5);
    assert_near(g->player.position.x, 968, 0);
    assert_near(g->out.player.radius, 10, 0);
    dry_tick(g, (controls){.move_x = -128, .move_y = -128}, NULL);
    assert_near(vec_distance(g->player.position, (vec){968, 540}), 8, 1e-3);
    hold(g, (vec){-1, 1}, 0, 0, 300);
    assert_in_range(g->player.position.x, 10, 30);
    assert_in_range(g->player.position.y, 1050, 1070);
}

static void two_parallel_shots_leave_every_6_ticks(void **state) {
    (void)state;
    game *g = empty_arena();
    for (int tick = 0; tick < 30; tick++) {
        hold(g, still, 0.25f, BUTTON_FIRE, 1);
        assert_int_equal(g->out.command_count, tick % 6 ? 0 : 2);
        if (tick % 6)
            continue;
        const ergo_bullet *a = &g->out.commands[0].volley.bullet,
                          *b = &g->out.commands[1].volley.bullet;
        assert_true(a->side == ERGO_FRIENDLY && a->speed == 11 && b->speed == 11);
        assert_near(a->angle_turns, b->angle_turns, 0);
        assert_near(a->position.y, 540 + 35, 1e-3);
        assert_near(b->position.y, 540 + 35, 1e-3);
        assert_near(a->position.x, 960 + 8, 1e-3);
        assert_near(b->position.x, 960 - 8, 1e-3);
    }
}

// The sum of two even draws from -a to a has a variance of 2a²/3.
static void the_spread_is_two_summed_draws(void **state) {
    (void)state;
    enum {
        VOLLEYS = 4000
    };
    game *g = empty_arena();
    double squares = 0, widest = 0;
    for (int i = 0; i < VOLLEYS; i++) {
        hold(g, still, 0, BUTTON_FIRE, i ? 6 : 1);
        double radians = (double)g->out.commands[0].volley.bullet.angle_turns * TURN_RADIANS;
        squares += radians * radians;
        widest = fmax(widest, fabs(radians));
    }
    assert_near(sqrt(squares / VOLLEYS), 0.04 * sqrt(2.0 / 3), 0.001);
    assert_near(widest, 0.077, 0.003);
}

static void there_are_four_lives_and_a_respawn_takes_120_ticks(void **state) {
    (void)state;
    game *g = empty_arena();
    for (int life = 0; life < 4; life++) {
        assert_int_equal(g->outcome, OUTCOME_PLAYING);
        assert_true(player_present(g));
        dry_hit_player(g);
        dry_wait(g, 119);
        assert_true(g->out.player.dead);
        dry_wait(g, 1);
    }
    assert_int_equal(g->outcome, OUTCOME_LOST);
    assert_false(player_present(g));
}

static void kill_a_seeker(game *g) {
    dry_shoot(g, place(g, ARENA_SEEKER, 100, 100)->id, 1);
}

static void a_kill_scores_times_the_multiplier_which_rises_to_20(void **state) {
    (void)state;
    game *g = empty_arena();
    int expected = 0;
    for (int kill = 1; kill <= 25; kill++) {
        kill_a_seeker(g);
        expected += 2 * (kill < 20 ? kill : 20);
        assert_int_equal(g->score.points, expected);
    }
}

static void the_multiplier_resets_after_48_ticks_without_a_kill(void **state) {
    (void)state;
    game *g = empty_arena();
    kill_a_seeker(g);
    dry_wait(g, 47);
    kill_a_seeker(g);
    dry_wait(g, 47);
    assert_int_equal(g->score.multiplier, 3);
    dry_wait(g, 1);
    assert_int_equal(g->score.multiplier, 1);
}

static void extra_lives_come_at_2000_and_each_doubling(void **state) {
    (void)state;
    game *g = empty_arena();
    for (int goal = 2000, lives = 4; goal <= 16000; goal *= 2, lives++) {
        score_add(g, goal - 1 - g->score.points);
        assert_int_equal(g->player.lives, lives);
        score_add(g, 1);
        assert_int_equal(g->player.lives, lives + 1);
    }
    score_add(g, INT64_MAX);
    assert_int_equal(g->score.points, 999999999);
}

static void the_earliest_bullet_is_marked_as_the_killer(void **state) {
    (void)state;
    game *g = empty_arena();
    const ergo_hit hits[] = {
        {.side = ERGO_FRIENDLY, .time = 0},
        {.time = 0.6f, .position = {1, 1}},
        {.time = 0.2f, .position = {955, 530}, .style = ERGO_STYLE_STAR},
    };
    dry_tick(g, (controls){0}, &(ergo_events){.hits = hits, .hit_count = 3, .players = {{2, 2}}});
    assert_int_equal(g->player.deaths, 1);
    assert_int_equal(g->killer.style, ERGO_STYLE_STAR);
    assert_near(g->killer.position.x, 955, 0);
    assert_true(g->killer.ticks_left > 0 && g->stop_ticks > 0 && g->shake > 0);
}

static void outside_arena_a_death_clears_bullets_and_grants_180_safe_ticks(void **state) {
    (void)state;
    for (int id = CLASSIC_DANMAKU; id <= CLASSIC_HORIZON; id++) {
        game *g = dry_start(classic_games[id].name, (game_setup){.difficulty = 1});
        for (int tick = 0; tick < 2000 && player_present(g); tick++)
            dry_hit_player(g);
        assert_int_equal(dry_command(g, COMMAND_CANCEL_SIDE)->side, ERGO_HOSTILE);
        for (int tick = 0; tick < 2000 && !player_present(g); tick++)
            dry_wait(g, 1);
        int safe_ticks = 0;
        for (; safe_ticks < 2000 && g->out.player.intangible; safe_ticks++)
            dry_wait(g, 1);
        assert_int_equal(safe_ticks, 180);
    }
}

static void each_press_spends_one_bomb_which_sweeps_the_field(void **state) {
    (void)state;
    game *g = empty_arena();
    dry_wait(g, 1);
    hold(g, still, 0, BUTTON_BOMB, 1);
    const ergo_region_desc *blast = &dry_command(g, COMMAND_REGION_START)->region;
    assert_int_equal(blast->effect, ERGO_DESTROY);
    assert_int_equal(blast->filter.accept, ERGO_ACCEPT_HOSTILE | ERGO_ACCEPT_ENEMIES);
    assert_true(blast->growth * (float)blast->duration_ticks > vec_length(g->player.position));
    assert_int_equal(dry_count_effects(g, EFFECT_RIPPLE), 1);
    dry_hit_player(g);
    assert_int_equal(g->player.deaths, 0);
    hold(g, still, 0, BUTTON_BOMB, 200);
    assert_int_equal(g->player.bombs, 2);
    for (int press = 0; press < 5; press++) {
        dry_wait(g, 100);
        hold(g, still, 0, BUTTON_BOMB, 1);
    }
    assert_int_equal(g->player.bombs_used, 3);
}

static void a_bomb_tapped_during_a_hit_stop_still_goes_off(void **state) {
    (void)state;
    game *g = empty_arena();
    dry_wait(g, 1);
    show_hit_stop(g, 3);
    assert_false(game_begin_tick(g, (controls){.buttons = BUTTON_BOMB}));
    dry_wait(g, 1);
    assert_int_equal(g->tick, 2);
    assert_int_equal(g->player.bombs_used, 1);
}

static void regions_slow_reflect_and_destroy_the_player(void **state) {
    (void)state;
    game *g = empty_arena();
    const vec right = {1, 0};
    dry_tick(g, (controls){0}, &(ergo_events){.players = {{.slowed = true}}});
    ergo_entry entry = {.effect = ERGO_REFLECT, .normal = {-1, 0}};
    const ergo_events entering = {.entries = &entry, .entry_count = 1};
    hold(g, right, 0, 0, 1);
    assert_near(g->player.position.x, 964, 0);
    dry_tick(g, controls_from(right, 0, 0), &entering);
    hold(g, right, 0, 0, 1);
    assert_near(g->player.position.x, 964, 0);
    entry.effect = ERGO_DESTROY;
    dry_tick(g, (controls){0}, &entering);
    assert_int_equal(g->player.deaths, 1);
    assert_int_equal(g->killer.cause, CAUSE_REGION);
}

static void a_copy_of_the_state_plays_on_alike(void **state) {
    (void)state;
    static game copy;
    game *g = dry_start("classic-arena", (game_setup){.seed = 7});
    hold(g, (vec){1, 0}, 0, BUTTON_FIRE, 200);
    copy = *g;
    hold(g, (vec){0, 1}, 0, BUTTON_FIRE, 300);
    assert_true(game_hash(g) != game_hash(&copy));
    hold(&copy, (vec){0, 1}, 0, BUTTON_FIRE, 300);
    assert_true(game_hash(g) == game_hash(&copy));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ship_moves_8_with_no_inertia_and_stays_in_the_field),
        cmocka_unit_test(two_parallel_shots_leave_every_6_ticks),
        cmocka_unit_test(the_spread_is_two_summed_draws),
        cmocka_unit_test(there_are_four_lives_and_a_respawn_takes_120_ticks),
        cmocka_unit_test(a_kill_scores_times_the_multiplier_which_rises_to_20),
        cmocka_unit_test(the_multiplier_resets_after_48_ticks_without_a_kill),
        cmocka_unit_test(extra_lives_come_at_2000_and_each_doubling),
        cmocka_unit_test(the_earliest_bullet_is_marked_as_the_killer),
        cmocka_unit_test(outside_arena_a_death_clears_bullets_and_grants_180_safe_ticks),
        cmocka_unit_test(each_press_spends_one_bomb_which_sweeps_the_field),
        cmocka_unit_test(a_bomb_tapped_during_a_hit_stop_still_goes_off),
        cmocka_unit_test(regions_slow_reflect_and_destroy_the_player),
        cmocka_unit_test(a_copy_of_the_state_plays_on_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
