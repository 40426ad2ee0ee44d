// Danmaku's waves, the course of a whole game, practice and the boss rush.
#include "game/rules/dry_danmaku.h"

#include <string.h>

static const char *const bodies[] = {"gunner", "moth", "rotor", "lancer", "carrier"};

static game *with_wave(const char *body, stage_wave made) {
    game *g = dry_danmaku(0, 0, 0);
    made.count = 1;
    made.body.what = dry_routine(g, body);
    g->campaign.wave_count = 0;
    waves_add(g, &made);
    waves_advance(g);
    dry_admit(g);
    return g;
}

static void any_body_flies_any_flight_with_any_pattern_and_leaves(void **state) {
    (void)state;
    for (int i = LENGTH_OF(bodies); i < LENGTH_OF(bodies) * FLIGHTS; i++) {
        int fire = 1 + i % 23;
        game *g = with_wave(bodies[i % LENGTH_OF(bodies)],
                            (stage_wave){.flight = (flight_kind)(i / LENGTH_OF(bodies)),
                                         .pattern = {ERGO_PATTERN, fire - 1},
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
    for (int flight = FLIGHT_HOVER; flight < FLIGHTS; flight++) {
        game *g = with_wave(
            "moth", (stage_wave){.flight = (flight_kind)flight, .side = SIDE_BOTH, .along = 100});
        dry_wait(g, 150);
        assert_int_equal(g->enemy_count, 2);
        assert_near(g->enemies[0].position.x + g->enemies[1].position.x, 480, 0.1);
        assert_near(g->enemies[0].position.y, g->enemies[1].position.y, 0.1);
    }
}

static void a_stages_gunner_is_the_usual_one_but_holds_fire_at_point_blank(void **state) {
    (void)state;
    game *g = with_wave("gunner", (stage_wave){.flight = FLIGHT_HOVER, .along = 100});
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
    game *g = with_wave("carrier", (stage_wave){.flight = FLIGHT_HOVER, .along = 100});
    dry_wait(g, 60);
    dry_shoot(g, g->enemies[0].id, 1000);
    assert_true(dry_harvests(g));
}

static void three_stages_of_four_or_more_named_timed_phases_end_in_victory(void **state) {
    (void)state;
    game *g = dry_danmaku(1, 0, 0);
    for (int stage = 1; stage <= 3; stage++) {
        dry_reach(g, SCENE_WAVES);
        assert_true(g->reached_stage == stage && g->reached_phase == 0);
        int phase = 0;
        while (g->campaign.scene != SCENE_FALL) {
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
    assert_int_equal(g->campaign.stage, 2);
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
                                g->plan->stages[stage - 1].phase_names[phase - 1]);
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

// Where 0.1.0 had it in its list, from 1; or 0 for nothing.
static int place_in(const char *const *names, int count, const game *g, named what) {
    const char *text = text_of(g->plan->book, what), *slash = strrchr(text, '/');
    text = slash ? slash + 1 : text;
    for (int i = 0; i < count; i++)
        if (strlen(names[i]) == strcspn(text, ".") &&
            strncmp(names[i], text, strlen(names[i])) == 0)
            return i + 1;
    return 0;
}

static int pattern_place(const game *g, named pattern) {
    static const char *const files[] = {
        "dart",      "fan",    "halo",      "pinwheel",   "lance",        "fountain",
        "lattice",   "whip",   "marigold",  "sundial",    "prominence",   "sunflower",
        "snowflake", "comet",  "aurora",    "shepherds",  "prism",        "lens",
        "pulsar",    "galaxy", "supernova", "frame_drag", "event_horizon"};
    return place_in(files, LENGTH_OF(files), g, pattern);
}

// A replay names "classic-danmaku" and holds no stages, and the pinned games do not reach them all.
// The digest is that of 0.1.0's tables.
static void the_stages_are_those_of_0_1_0(void **state) {
    (void)state;
    uint32_t digest = 0;
    for (int stage = 1; stage <= 3; stage++) {
        game *g = dry_danmaku(0, stage, 0);
        campaign opening = g->campaign;
        dry_reach(g, SCENE_WARNING);
        const boss_bill *bill = &g->campaign.bill;
        digest = folded(digest, (int[]){bill->bonus, g->tick}, 2);
        for (const stage_wave *w = opening.waves; w < opening.waves + opening.wave_count; w++) {
            const int values[] = {w->wait_ticks + 1,
                                  place_in(bodies, LENGTH_OF(bodies), g, w->body.what) - 1,
                                  (int)w->flight - FLIGHT_HOVER,
                                  pattern_place(g, w->pattern),
                                  (int)w->side,
                                  w->count,
                                  w->count > 1 ? w->interval_ticks : 0,
                                  (int)w->along,
                                  (int)w->step};
            digest = folded(digest, values, LENGTH_OF(values));
        }
        for (const boss_phase *p = bill->phases; p < bill->phases + bill->phase_count; p++)
            digest = folded(
                digest, (int[]){pattern_place(g, p->pattern), p->health, p->seconds, (int)p->roam},
                4);
    }
    assert_int_equal(digest, 0xa5c3d9d5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_body_flies_any_flight_with_any_pattern_and_leaves),
        cmocka_unit_test(a_wave_on_both_sides_stays_symmetric),
        cmocka_unit_test(a_stages_gunner_is_the_usual_one_but_holds_fire_at_point_blank),
        cmocka_unit_test(a_killed_carrier_turns_bullets_into_score),
        cmocka_unit_test(three_stages_of_four_or_more_named_timed_phases_end_in_victory),
        cmocka_unit_test(practice_plays_one_phase_with_one_life),
        cmocka_unit_test(practice_of_a_stage_ends_with_its_boss),
        cmocka_unit_test(what_does_not_exist_cannot_be_practised),
        cmocka_unit_test(the_stages_are_those_of_0_1_0),
        cmocka_unit_test(a_boss_rush_plays_up_to_768_files_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
