// Danmaku's waves, the course of a whole game, practice and the boss rush.
#include "game/rules/dry_danmaku.h"

#include <string.h>

static game *with_wave(danmaku_wave wave) {
    game *g = dry_danmaku(0, 0, 0);
    dry_isolate(g);
    wave.count = 1;
    danmaku_send_wave(g, &wave, 0);
    dry_admit(g);
    return g;
}

static void any_body_flies_any_flight_with_any_pattern_and_leaves(void **state) {
    (void)state;
    for (int i = 0; i < BODY_BOSS * DANMAKU_FLIGHTS; i++) {
        danmaku_fire fire = (danmaku_fire)(1 + i % (DANMAKU_FIRES - 1));
        game *g = with_wave((danmaku_wave){.body = (danmaku_body)(i % BODY_BOSS),
                                           .flight = (danmaku_flight)(i / BODY_BOSS),
                                           .fire = fire,
                                           .along = 100});
        int starts = 0;
        for (int tick = 0; tick < 800; tick++) {
            dry_wait(g, 1);
            const command *c = dry_command(g, COMMAND_EMITTER_START);
            if (!c)
                continue;
            starts++;
            assert_int_equal(c->emitter.pattern, fire);
            assert_near(vec_distance(c->emitter.position,
                                     vec_inside(c->emitter.position, g->field_size, 0)),
                        0, 0);
        }
        assert_int_equal(starts, 1);
        assert_int_equal(g->enemy_count, 0);
        assert_int_equal(g->score.points, 0);
    }
}

static void a_wave_on_both_sides_stays_symmetric(void **state) {
    (void)state;
    for (int flight = 0; flight < DANMAKU_FLIGHTS; flight++) {
        game *g = with_wave((danmaku_wave){
            .body = BODY_MOTH, .flight = (danmaku_flight)flight, .side = SIDE_BOTH, .along = 100});
        dry_wait(g, 150);
        assert_int_equal(g->enemy_count, 2);
        assert_near(g->enemies[0].position.x + g->enemies[1].position.x, 480, 0.1);
        assert_near(g->enemies[0].position.y, g->enemies[1].position.y, 0.1);
    }
}

static void a_stages_gunner_is_the_usual_one_but_holds_fire_at_point_blank(void **state) {
    (void)state;
    game *g = with_wave((danmaku_wave){.body = BODY_GUNNER, .along = 100});
    assert_true(g->enemies[0].points == 100 && g->enemies[0].health == 20);
    for (int tick = 1; tick <= 120; tick++) {
        dry_wait(g, 1);
        assert_int_equal(dry_count_commands(g, COMMAND_VOLLEY), tick > 60 && (tick - 61) % 24 == 0);
    }
    g->player.position = vec_add(g->enemies[0].position, (vec){0, 80});
    for (int tick = 0; tick < 60; tick++) {
        dry_wait(g, 1);
        assert_null(dry_command(g, COMMAND_VOLLEY));
    }
}

static void a_killed_carrier_turns_bullets_into_score(void **state) {
    (void)state;
    game *g = with_wave((danmaku_wave){.body = BODY_CARRIER, .along = 100});
    dry_wait(g, 60);
    dry_shoot(g, g->enemies[0].id, 1000);
    assert_true(dry_harvests(g));
}

static void every_pattern_is_played_and_every_wave_comes_before_its_boss(void **state) {
    (void)state;
    bool played[DANMAKU_FIRES] = {false};
    for (const danmaku_stage *s = danmaku_stages; s < danmaku_stages + DANMAKU_STAGES; s++) {
        for (const danmaku_wave *w = s->waves; w < s->waves + DANMAKU_MOST_WAVES; w++) {
            played[w->fire] = true;
            assert_true(w->tick + w->count * w->interval_ticks < s->boss_tick);
        }
        for (int i = 0; i < danmaku_phase_count(s); i++)
            played[s->phases[i].pattern] = true;
    }
    assert_true(DANMAKU_FIRES - 1 >= 18);
    for (int i = 1; i < DANMAKU_FIRES; i++)
        assert_true(played[i]);
}

static void three_stages_of_four_or_more_named_timed_phases_end_in_victory(void **state) {
    (void)state;
    game *g = dry_danmaku(1, 0, 0);
    for (int stage = 1; stage <= 3; stage++) {
        dry_reach(g, SCENE_WAVES);
        assert_true(g->reached_stage == stage && g->reached_phase == 0);
        int phase = 0;
        while (danmaku_of(g)->scene != SCENE_FALL) {
            dry_reach(g, SCENE_FIGHT);
            assert_int_equal(g->reached_phase, ++phase);
            assert_true(g->boss.active && strlen(g->boss.phase_name) > 0 && g->boss.ticks_left > 0);
            dry_break_phase(g);
        }
        assert_true(phase >= 4);
        assert_int_equal(g->outcome, OUTCOME_PLAYING);
    }
    dry_wait(g, 600);
    assert_int_equal(g->outcome, OUTCOME_WON);
    assert_int_equal(danmaku_of(g)->stage, 2);
    assert_int_equal(g->out.commands_dropped, 0);
}

static void practice_plays_one_phase_with_one_life(void **state) {
    (void)state;
    for (int stage = 1; stage <= 3; stage++)
        for (int phase = 1; phase <= 3 + stage; phase++) {
            game *g = dry_danmaku(0, stage, phase);
            dry_reach(g, SCENE_FIGHT);
            assert_true(g->tick < 120 && g->player.lives == 1);
            assert_string_equal(g->boss.phase_name,
                                danmaku_stages[stage - 1].phases[phase - 1].name);
            dry_break_phase(g);
            dry_wait(g, 200);
            assert_int_equal(g->outcome, OUTCOME_WON);
        }
}

static void practice_of_a_stage_ends_with_its_boss(void **state) {
    (void)state;
    game *g = dry_danmaku(0, 2, 0);
    for (int phase = 0; phase < 5; phase++) {
        dry_reach(g, SCENE_FIGHT);
        assert_string_equal(g->boss.name, "RIME");
        dry_break_phase(g);
    }
    dry_wait(g, 200);
    assert_int_equal(g->outcome, OUTCOME_WON);
}

static void what_does_not_exist_cannot_be_practised(void **state) {
    (void)state;
    const game_setup bad[] = {
        {.practice_stage = 4},
        {.practice_phase = 1},
        {.practice_stage = 1, .practice_phase = 5},
        {.practice_stage = 2, .practice_phase = 6},
        {.practice_stage = 3, .practice_phase = 7},
        {.practice_stage = 1, .foreign_count = 1},
        {.foreign_count = 769},
    };
    for (int i = 0; i < LENGTH_OF(bad); i++)
        assert_non_null(game_setup_fault(test_game("classic-danmaku")->plan, &bad[i]));
}

static void a_boss_rush_plays_up_to_768_files_in_order(void **state) {
    (void)state;
    game *g = dry_start("classic-danmaku", (game_setup){.foreign_count = 768});
    for (int file = 0; file < 768; file++) {
        dry_reach(g, SCENE_FIGHT);
        assert_int_equal(dry_command(g, COMMAND_EMITTER_START)->emitter.pattern,
                         FIRST_FOREIGN_PATTERN + file);
        dry_break_phase(g);
    }
    dry_wait(g, 200);
    assert_int_equal(g->outcome, OUTCOME_WON);
    assert_int_equal(g->reached_stage, 0);
}

static uint32_t folded(uint32_t digest, const int *values, int count) {
    for (int i = 0; i < count; i++)
        digest = digest * 31 + (uint32_t)values[i];
    return digest;
}

// A replay names "classic-danmaku" and holds no stages, and the pinned games do not reach them all.
static void the_stages_are_those_of_0_1_0(void **state) {
    (void)state;
    uint32_t digest = 0;
    for (const danmaku_stage *s = danmaku_stages; s < danmaku_stages + DANMAKU_STAGES; s++) {
        digest = folded(digest, (int[]){s->bonus, s->boss_tick}, 2);
        for (const danmaku_wave *w = s->waves; w < s->waves + LENGTH_OF(s->waves) && w->count;
             w++) {
            const int values[] = {w->tick,           (int)w->body,  (int)w->flight,
                                  (int)w->fire,      (int)w->side,  w->count,
                                  w->interval_ticks, (int)w->along, (int)w->step};
            digest = folded(digest, values, LENGTH_OF(values));
        }
        for (const danmaku_phase *p = s->phases; p < s->phases + danmaku_phase_count(s); p++)
            digest = folded(digest, (int[]){p->pattern, p->health, p->seconds, (int)p->roam}, 4);
    }
    assert_int_equal(digest, 0xa5c3d9d5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_body_flies_any_flight_with_any_pattern_and_leaves),
        cmocka_unit_test(a_wave_on_both_sides_stays_symmetric),
        cmocka_unit_test(a_stages_gunner_is_the_usual_one_but_holds_fire_at_point_blank),
        cmocka_unit_test(a_killed_carrier_turns_bullets_into_score),
        cmocka_unit_test(every_pattern_is_played_and_every_wave_comes_before_its_boss),
        cmocka_unit_test(three_stages_of_four_or_more_named_timed_phases_end_in_victory),
        cmocka_unit_test(practice_plays_one_phase_with_one_life),
        cmocka_unit_test(practice_of_a_stage_ends_with_its_boss),
        cmocka_unit_test(what_does_not_exist_cannot_be_practised),
        cmocka_unit_test(the_stages_are_those_of_0_1_0),
        cmocka_unit_test(a_boss_rush_plays_up_to_768_files_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
