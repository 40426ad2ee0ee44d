// A boss's phases: their rank, their clock and their capture bonus.
#include "game/rules/dry_danmaku.h"

static void the_four_difficulties_span_rank_evenly(void **state) {
    (void)state;
    for (int difficulty = 0; difficulty < 4; difficulty++) {
        game *g = dry_first_fight(difficulty);
        assert_near(dry_command(g, COMMAND_EMITTER_START)->emitter.rank, difficulty / 3.0, 1e-6);
        assert_int_equal(g->boss.bonus, 4000 * (1 + difficulty));
    }
}

static void a_boss_cannot_be_hurt_before_its_phase_begins(void **state) {
    (void)state;
    game *g = dry_danmaku(0, 1, 1);
    while (g->campaign.scene != SCENE_FIGHT) {
        assert_null(dry_command(g, COMMAND_EMITTER_START));
        assert_int_equal(g->boss.phase, 0);
        dry_shoot(g, g->boss.enemy_id, g->campaign.scene_ticks < 99 ? 10000 : 0);
    }
    assert_int_equal(g->boss.health, g->boss.max_health);
}

static void a_capture_pays_a_falling_bonus_and_a_bomb(void **state) {
    (void)state;
    game *g = dry_first_fight(0);
    dry_wait(g, 20 * 60);
    dry_break_phase(g);
    assert_near(g->score.points, 3000, 3); // half the time gone: three quarters of 4,000
    assert_int_equal(g->campaign.captures, 1);
    assert_int_equal(g->player.bombs, 4);
}

static void the_end_of_a_phase_stops_its_pattern_and_harvests_the_field(void **state) {
    (void)state;
    game *g = dry_first_fight(0);
    dry_break_phase(g);
    assert_non_null(dry_command(g, COMMAND_EMITTER_STOP));
    assert_true(dry_harvests(g));
    ergo_region_desc sweep = dry_command(g, COMMAND_REGION_START)->region;
    assert_true(sweep.growth * (float)sweep.duration_ticks >
                vec_distance(sweep.position, (vec){-64, 704}));
    for (int tick = 0; tick < sweep.duration_ticks; tick++) {
        dry_wait(g, 1);
        assert_true(g->out.player.intangible);
    }
    assert_int_equal(g->boss.phase, 1);
}

static void a_bomb_or_a_death_forfeits_the_bonus_and_restarts_the_pattern(void **state) {
    (void)state;
    for (int dies = 0; dies <= 1; dies++) {
        game *g = dry_first_fight(0);
        if (dies)
            dry_hit_player(g);
        else
            dry_press(g, BUTTON_BOMB);
        int starts = 0;
        for (int tick = 0; tick < 100; tick++) {
            dry_wait(g, 1);
            starts += dry_count_commands(g, COMMAND_EMITTER_START);
        }
        assert_int_equal(starts, 1);
        assert_int_equal(g->boss.max_health - g->boss.health, dies ? 0 : 70);
        dry_break_phase(g);
        assert_true(g->boss.phase == 1 && g->score.points == 0 && g->campaign.captures == 0);
    }
}

static void a_phase_that_runs_out_of_time_ends_without_a_bonus(void **state) {
    (void)state;
    game *g = dry_first_fight(0);
    dry_wait(g, 40 * 60 - 2);
    assert_int_equal(g->boss.phase, 0);
    dry_wait(g, 1);
    assert_true(g->boss.phase == 1 && g->score.points == 0 && g->campaign.timeouts == 1);
}

static void a_lost_game_goes_no_further(void **state) {
    (void)state;
    game *g = dry_danmaku(0, 1, 1);
    dry_reach(g, SCENE_FIGHT);
    dry_hit_player(g);
    dry_wait(g, 20);
    dry_break_phase(g);
    dry_wait(g, 4000);
    assert_true(g->outcome == OUTCOME_LOST && g->campaign.scene == SCENE_FIGHT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_four_difficulties_span_rank_evenly),
        cmocka_unit_test(a_boss_cannot_be_hurt_before_its_phase_begins),
        cmocka_unit_test(a_capture_pays_a_falling_bonus_and_a_bomb),
        cmocka_unit_test(the_end_of_a_phase_stops_its_pattern_and_harvests_the_field),
        cmocka_unit_test(a_bomb_or_a_death_forfeits_the_bonus_and_restarts_the_pattern),
        cmocka_unit_test(a_phase_that_runs_out_of_time_ends_without_a_bonus),
        cmocka_unit_test(a_lost_game_goes_no_further),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
