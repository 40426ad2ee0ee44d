// Enemies, bosses, stages and ships in .spell, with no engine.
#include "game/rules/dry_danmaku.h"

#include "rules/game.h"

#include <string.h>

#define GAME(text) "game \"T\" { rules: vertical }\n" text
#define FOREVER "wait 100000"

static game *play(const char *text) {
    return dry_script(text, (game_setup){.seed = 1});
}

static void assert_at(vec position, float x, float y) {
    assert_near(position.x, x, 0.01);
    assert_near(position.y, y, 0.01);
}

static void assert_fault(const char *message, const char *place, const char *why) {
    if (!strstr(message, place) || !strstr(message, why))
        fail_msg("\"%s\" lacks \"%s\" or \"%s\"", message, place, why);
}

static void the_manifest_fills_the_plan(void **state) {
    (void)state;
    const game *g = dry_script(
        "game \"Moths\" {\n rules: vertical, field: (960, 320), lives: 2, graze_points: 7\n"
        " difficulties: [\"calm\", \"wild\"], modes: [tour, sprint], stages: [a, b] }\n"
        "mode tour { title: \"Tour\" }\n mode sprint { stages: [b], seconds: 2 }\n"
        "ship one { speed: 9 }\n ship two { bombs: 1 }\n"
        "stage a { title: \"First\"; fight small; fight big }\n stage b { " FOREVER " }\n"
        "boss small { phase \"s\", health: 1 }\n"
        "boss big { phase \"x\", health: 1\n phase \"y\", health: 1 }",
        (game_setup){.ship = 1, .mode = 1, .difficulty = 1});
    const plan *p = g->plan;
    assert_string_equal(p->title, "Moths");
    assert_string_equal(p->difficulties[1], "wild");
    assert_true(p->difficulty_count == 2 && p->ship_count == 2 && p->mode_count == 2);
    assert_true(p->modes[0].stage_count == 2 && p->modes[1].stage_count == 1);
    assert_true(p->stages[0].phase_count == 3 && p->score.graze_points == 7);
    assert_string_equal(p->stages[0].phase_names[2], "y");
    assert_true(p->ships[0].rules.speed == 9 && game_rank(g) == 1);
    assert_true(g->player.lives == 2 && g->player.bombs == 1 && g->campaign.stage == 1);
    assert_at(g->player.position, 480, 280);
}

static void a_timed_mode_ends_at_its_last_tick(void **state) {
    (void)state;
    game *g = play("game \"T\" { rules: vertical, modes: [m] }\n mode m { seconds: 2 }\n"
                   "stage s { " FOREVER " }");
    dry_wait(g, 119);
    assert_int_equal(g->outcome, OUTCOME_PLAYING);
    dry_wait(g, 1);
    assert_int_equal(g->outcome, OUTCOME_WON);
}

static void what_a_game_lacks_is_named_with_its_line(void **state) {
    (void)state;
    assert_fault(dry_script_error("stage s { }"), "game.spell:1", "no manifest");
    assert_fault(dry_script_error("\n" GAME("")), "game.spell:2", "needs a stage");
    assert_fault(dry_script_error(GAME("stage s { fight b }\nboss b { }")), "game.spell:3",
                 "needs a phase");
    assert_fault(dry_script_error(GAME("stage s { }\ngame \"U\" { rules: rivers }")),
                 "game.spell:3", "only one");
    assert_fault(dry_script_error(GAME("enemy e { helth: 2 }\nstage s { }")), "game.spell:2",
                 "health");
    assert_fault(dry_script_error(GAME("enemy e { fight e }\nstage s { }")), "game.spell:2",
                 "fight");
}

static void a_script_that_never_waits_gets_a_located_error(void **state) {
    (void)state;
    game *g = play(GAME("stage s { wait 2\n var n = 0\n while n >= 0 { n += 1 } }"));
    dry_wait(g, 3);
    assert_int_equal(g->fault.line, 4);
    g = play(GAME("enemy e { loop { repeat 9000 { shake 1 }; wait } }\n"
                  "stage s { repeat 100 { spawn e }; " FOREVER " }"));
    dry_wait(g, 3);
    assert_fault(g->fault.message, "game.spell:2", "commands in one tick");
}

static void an_enemy_eases_and_its_stage_waits_for_it(void **state) {
    (void)state;
    game *g =
        play(GAME("enemy e(side) { health: 2 + side, points: 20\n"
                  " ease position to (240 + 100 * side, 120) over 40 by out_quad }\n"
                  "stage s { spawn e(1), at: (40, 20); wait until enemies == 0; lives = 9 }"));
    dry_wait(g, 20);
    assert_at(g->enemies[0].position, 40 + 300 * 0.75f, 20 + 100 * 0.75f);
    dry_wait(g, 30);
    assert_at(g->enemies[0].position, 340, 120);
    assert_int_equal(g->enemies[0].script, 0);
    dry_shoot(g, g->enemies[0].id, 2);
    assert_true(g->enemy_count == 1 && g->player.lives == 4);
    dry_shoot(g, g->enemies[0].id, 1);
    dry_wait(g, 1);
    assert_true(g->score.points == 20 && g->player.lives == 9 && g->campaign.scene == SCENE_WARP);
    dry_wait(g, 40);
    assert_int_equal(g->outcome, OUTCOME_WON);
}

static void a_spline_passes_through_its_points(void **state) {
    (void)state;
    game *g =
        play(GAME("enemy e(m) { fly [(100, 200), (200, 200), (200, 400)], over: 40, mirrored: m }\n"
                  "stage s { spawn e(0), at: (100, 100); spawn e(1), at: (380, 100) }"));
    const vec knots[] = {{100, 200}, {200, 200}, {200, 400}};
    dry_wait(g, 1);
    for (int i = 0; i < 3; i++) {
        dry_wait(g, i < 2 ? 10 : 25);
        assert_at(g->enemies[0].position, knots[i].x, knots[i].y);
        assert_at(g->enemies[1].position, 480 - knots[i].x, knots[i].y);
    }
}

static void a_part_rides_on_its_leader_and_ends_with_it(void **state) {
    (void)state;
    game *g =
        play(GAME("enemy arm { health: 50, shares_damage: true; wait 5; position = (0, 30) }\n"
                  "enemy hull { health: 9; spawn arm, offset: (20, 0), attached: true\n"
                  " velocity = (1, 0) }\n"
                  "stage s { spawn hull, at: (100, 100); " FOREVER " }"));
    dry_wait(g, 4);
    assert_at(vec_sub(g->enemies[1].position, g->enemies[0].position), 19, 0);
    dry_wait(g, 6);
    assert_at(vec_sub(g->enemies[1].position, g->enemies[0].position), 0, 30);
    assert_int_equal(g->cast.head_count, 1);
    dry_shoot(g, g->enemies[1].id, 9);
    dry_wait(g, 1);
    assert_int_equal(g->enemy_count, 0);
}

static void a_death_runs_its_handler_and_drops_items_that_reward(void **state) {
    (void)state;
    game *g = play(
        GAME("var taken = 0\n"
             "item gem { points: 5; on collect { taken += 1; power = 10 * taken } }\n"
             "enemy child { }\n"
             "enemy e { drops: gem, drop_count: 3; on death { spawn child, offset: (0, 7) } }\n"
             "stage s { spawn e, at: (50, 50); " FOREVER " }"));
    dry_wait(g, 2);
    dry_shoot(g, g->enemies[0].id, 1);
    assert_at(g->enemies[0].position, 50, 57);
    const ergo_volley *dropped = &dry_command(g, COMMAND_VOLLEY)->volley;
    assert_true(dropped->count == 3 && dropped->bullet.pickup);
    ergo_end end = {{.tag = dropped->bullet.tag}, ERGO_END_COLLECTED};
    dry_tick(g, (controls){0}, &(ergo_events){.ends = (ergo_end[]){end, end}, .end_count = 2});
    assert_true(g->score.points == 10 && g->player.power == 20);
}

static void what_a_script_starts_follows_it_and_ends_with_it(void **state) {
    (void)state;
    game *g =
        play(GAME("pattern p(n) { loop { fire orb, ring: n; wait until signal go } }\n"
                  "enemy e { start p(5), offset: (0, 8); hole 30; region slow; wall radius: 9\n"
                  " velocity = (2, 0); wait 3; signal go; " FOREVER " }\n"
                  "stage s { spawn e, at: (50, 50); " FOREVER " }"));
    dry_wait(g, 1);
    const emitter_order *started = &dry_command(g, COMMAND_EMITTER_START)->emitter;
    assert_true(started->parameters[0] == 5 && started->side == ERGO_HOSTILE);
    dry_wait(g, 3);
    vec at = g->enemies[0].position;
    assert_at(dry_command(g, COMMAND_EMITTER_MOVE)->position, at.x, 58);
    assert_at(dry_command(g, COMMAND_REGION_MOVE)->position, at.x, 50);
    assert_at(g->holes[0].position, at.x, 50);
    assert_at(g->walls[0].shape.position, at.x, 50);
    assert_int_equal(dry_command(g, COMMAND_SIGNAL)->slot, 1);
    dry_shoot(g, g->enemies[0].id, 1);
    assert_true(dry_command(g, COMMAND_EMITTER_STOP) && dry_command(g, COMMAND_REGION_STOP));
    assert_true(g->hole_count == 0 && !g->walls[0].stands && g->cast.belonging_count == 0);
}

static void a_signal_to_all_is_seen_in_the_next_tick_only(void **state) {
    (void)state;
    game *g = play(GAME("enemy e { health: 1; on signal grow { health += 1 } }\n"
                        "stage s { spawn e, at: (9, 9); wait 5; signal all grow; " FOREVER " }"));
    dry_wait(g, 5);
    assert_int_equal(g->enemies[0].health, 1);
    dry_wait(g, 1);
    assert_int_equal(g->enemies[0].health, 2);
    dry_wait(g, 5);
    assert_int_equal(g->enemies[0].health, 2);
}

static const char two_bosses[] =
    GAME("enemy minion { health: 5 }\n enemy arm { health: 5 }\n"
         "boss mid { minor: true; phase \"m\", health: 10 }\n"
         "boss big { spawn arm, attached: true\n"
         " phase \"a\", health: 20, seconds: 1 { spawn minion; ease x to 100 over 10 }\n"
         " phase \"b\", health: 30 { on death { lives = 7 } } }\n"
         "stage s { wall; fight mid; wait 10; fight big }");

static void a_stage_goes_on_after_a_boss_and_a_phase_takes_its_own_along(void **state) {
    (void)state;
    game *g = play(two_bosses);
    dry_reach(g, SCENE_FIGHT);
    dry_break_phase(g);
    dry_reach(g, SCENE_WAVES);
    dry_reach(g, SCENE_FIGHT);
    dry_wait(g, 20);
    assert_true(g->reached_phase == 2 && g->enemy_count == 3);
    assert_near(g->enemies[0].position.x, 100, 0.01);
    dry_reach(g, SCENE_CHARGE);
    assert_true(g->campaign.timeouts == 1 && g->enemy_count == 2);
    dry_reach(g, SCENE_FIGHT);
    dry_wait(g, 5000);
    assert_int_equal(g->campaign.scene, SCENE_FIGHT);
    dry_break_phase(g);
    assert_int_equal(g->player.lives, 7);
    dry_reach(g, SCENE_WARP);
    assert_int_equal(g->enemy_count, 0);
}

static void practice_counts_phases_through_a_stages_bosses(void **state) {
    (void)state;
    game *g = dry_script(two_bosses, (game_setup){.practice_stage = 1, .practice_phase = 3});
    dry_reach(g, SCENE_FIGHT);
    assert_string_equal(g->boss.phase_name, "b");
    assert_true(g->boss.phase == 1 && g->reached_phase == 3 && g->walls[0].stands);
    dry_break_phase(g);
    dry_reach(g, SCENE_WARP);
}

static void a_ship_fires_its_own_friendly_patterns(void **state) {
    (void)state;
    game *g =
        play(GAME("enemy e { health: 50 }\n"
                  "ship mine { reload: 4\n on shot { fire needle, angle: facing, damage: 3 }\n"
                  " on bomb { hurt 20 } }\n stage s { spawn e, at: (9, 9) }"));
    int shots = 0;
    for (int tick = 0; tick < 12; tick++) {
        dry_press(g, BUTTON_FIRE);
        const command *c = dry_command(g, COMMAND_EMITTER_START);
        shots += c && c->slot == 0 && c->emitter.side == ERGO_FRIENDLY;
        assert_null(dry_command(g, COMMAND_VOLLEY));
    }
    assert_int_equal(shots, 3);
    dry_press(g, BUTTON_BOMB);
    assert_true(g->enemies[0].health == 30 && g->player.bombs == 2);
}

static void walls_keep_the_ship_out(void **state) {
    (void)state;
    static const char *const texts[] = {
        GAME("stage s { wall at: (240, 400), box: (100, 20); " FOREVER " }"),
        GAME("stage s { wall at: (240, 400), box: (20, 100), angle: 90; " FOREVER " }"),
        GAME("stage s { wall at: (240, 400), radius: 20; " FOREVER " }"),
        GAME("stage s { wall at: (100, 415), span: (300, 0), radius: 5; " FOREVER " }"),
    };
    for (int i = 0; i < LENGTH_OF(texts); i++) {
        game *g = play(texts[i]);
        for (int tick = 0; tick < 60; tick++)
            dry_tick(g, controls_from((vec){0, -1}, 0, 0), NULL);
        assert_near(g->player.position.y, 420 + g->player_rules.wall_margin, 0.1);
    }
}

static void a_long_caption_is_cut_between_characters(void **state) {
    (void)state;
    const game *g = play(GAME("stage s { heading "
                              "\"x弾弾弾弾弾弾弾弾弾\", number: 7 }"));
    assert_string_equal(g->place, "x弾弾弾弾弾弾弾弾 7");
}

static void slips_are_named_for_what_they_are(void **state) {
    (void)state;
    assert_fault(dry_script_error(GAME("stage s { spawn hermit }")), "game.spell:2", "imported");
    assert_fault(dry_script_error(GAME("boss b { }\nstage s { spawn b }")), "game.spell:3",
                 "with \"boss\"");
    assert_fault(dry_script_error(GAME("stage s { caption \"x弾弾弾弾弾弾弾弾弾弾弾弾弾\" }")),
                 "game.spell:2", "40 bytes");
}

static void an_enemy_that_never_comes_in_does_not_hold_up_its_stage(void **state) {
    (void)state;
    game *g = play(GAME("enemy e { }\nstage s { spawn e, at: (-50, 100) }"));
    dry_wait(g, 600);
    assert_int_equal(g->enemy_count, 1);
    dry_wait(g, 2);
    assert_int_equal(g->campaign.scene, SCENE_WARP);
}

static void a_lasting_enemy_outlives_a_death_and_counts_its_parts(void **state) {
    (void)state;
    game *g = play("game \"T\" { rules: twin_stick }\n enemy plain { }\n prop coin { }\n"
                   "enemy e { lasting: true; repeat 2 { spawn plain, attached: true }\n"
                   " drop coin, count: 3; health = 10 * parts }\n"
                   "stage s { spawn e, at: (99, 99); spawn plain, at: (9, 9) }");
    dry_wait(g, 2);
    assert_true(g->enemy_count == 7 && g->enemies[0].health == 20);
    dry_hit_player(g);
    assert_true(g->player.deaths == 1 && g->enemy_count == 6);
}

static void a_copy_of_a_game_plays_on_the_same(void **state) {
    (void)state;
    static game saved;
    game *g =
        play(GAME("enemy e { loop { ease x to random(50, 400) over 9; wait random(12) + 1 } }\n"
                  "stage s { loop { spawn e, at: (9, 9); wait 7 } }"));
    dry_wait(g, 50);
    saved = *g;
    dry_wait(g, 100);
    uint64_t hash = game_hash(g);
    *g = saved;
    assert_true(game_hash(g) != hash);
    dry_wait(g, 100);
    assert_true(game_hash(g) == hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manifest_fills_the_plan),
        cmocka_unit_test(a_timed_mode_ends_at_its_last_tick),
        cmocka_unit_test(what_a_game_lacks_is_named_with_its_line),
        cmocka_unit_test(a_script_that_never_waits_gets_a_located_error),
        cmocka_unit_test(an_enemy_eases_and_its_stage_waits_for_it),
        cmocka_unit_test(a_spline_passes_through_its_points),
        cmocka_unit_test(a_part_rides_on_its_leader_and_ends_with_it),
        cmocka_unit_test(a_death_runs_its_handler_and_drops_items_that_reward),
        cmocka_unit_test(what_a_script_starts_follows_it_and_ends_with_it),
        cmocka_unit_test(a_signal_to_all_is_seen_in_the_next_tick_only),
        cmocka_unit_test(a_stage_goes_on_after_a_boss_and_a_phase_takes_its_own_along),
        cmocka_unit_test(practice_counts_phases_through_a_stages_bosses),
        cmocka_unit_test(a_ship_fires_its_own_friendly_patterns),
        cmocka_unit_test(walls_keep_the_ship_out),
        cmocka_unit_test(a_long_caption_is_cut_between_characters),
        cmocka_unit_test(slips_are_named_for_what_they_are),
        cmocka_unit_test(an_enemy_that_never_comes_in_does_not_hold_up_its_stage),
        cmocka_unit_test(a_lasting_enemy_outlives_a_death_and_counts_its_parts),
        cmocka_unit_test(a_copy_of_a_game_plays_on_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
