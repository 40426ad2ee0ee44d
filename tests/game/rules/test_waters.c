// Rivers, tracks, lances, the shield and thrown bombs as words of any game, with no engine.
#include "game/rules/dry_run.h"

#define VERTICAL(text) "game \"T\" { rules: vertical }\n" text
#define FOREVER "wait 100000"

static game *play(const char *text) {
    return dry_script(text, (game_setup){.seed = 1});
}

static int hostile(const game *g) {
    int count = 0;
    for (const command *c = g->out.commands; c < g->out.commands + g->out.command_count; c++)
        if (c->kind == COMMAND_VOLLEY && c->volley.bullet.side == ERGO_HOSTILE)
            count += c->volley.count;
    return count;
}

static int ticks_until_it_flows(game *g) {
    for (; hostile(g) == 0; dry_wait(g, 1))
        assert_true(g->tick < 1000);
    return g->tick;
}

static vec mouth(const game *g) {
    const ergo_volley *row = &dry_command(g, COMMAND_VOLLEY)->volley;
    return vec_add(row->bullet.position, vec_polar(row->bullet.angle_turns, row->radius));
}

static void press(game *g, unsigned buttons) {
    dry_tick(g, controls_from((vec){0, 0}, 0, buttons), NULL);
}

static void a_river_warns_then_pours_from_its_body_and_ends_with_it(void **state) {
    (void)state;
    game *g =
        play(VERTICAL("enemy e { river ribbon, distance: 20, width: 1, strands: 4, density: 1.5\n"
                      " wait 100; x = 300; wait 20; vanish }\n"
                      "stage s { spawn e, at: (100, 200); " FOREVER " }"));
    assert_int_equal(ticks_until_it_flows(g), 1 + 90);
    assert_int_equal(hostile(g), 5 * 6);
    assert_true(vec_distance(mouth(g), (vec){100, 220}) < 1);
    assert_true(dry_command(g, COMMAND_VOLLEY)->volley.bullet.scale > 0);
    dry_wait(g, 20);
    assert_true(vec_distance(mouth(g), (vec){300, 220}) < 1);
    dry_wait(g, 20);
    assert_int_equal(hostile(g), 0);
}

static void a_relative_river_turns_with_its_body(void **state) {
    (void)state;
    game *g = play(VERTICAL("enemy e { facing = 180; river braid, relative: true, width: 1 }\n"
                            "stage s { spawn e, at: (300, 200); " FOREVER " }"));
    ticks_until_it_flows(g);
    assert_true(vec_distance(mouth(g), (vec){200, 200}) < 1);
}

static void a_river_that_flows_once_gives_its_room_back(void **state) {
    (void)state;
    game *g = play(VERTICAL("stage s { repeat 100 { river tide, strands: 7, flow: 3, warning: 1; "
                            "wait 2 }\n " FOREVER " }"));
    int total = 0;
    for (int tick = 0; tick < 300; tick++) {
        dry_wait(g, 1);
        total += hostile(g);
    }
    assert_int_equal(total, 100 * 3 * 7);
    assert_int_equal(g->cast.belonging_count, 0);
}

static void the_widest_and_straightest_river_stays_within_the_engines_range(void **state) {
    (void)state;
    game *g =
        play(VERTICAL("stage s { river ribbon, at: (8192, -8192), distance: 2048, width: 8192, "
                      "spread: 0.01\n " FOREVER " }"));
    ticks_until_it_flows(g);
    const ergo_volley *row = &dry_command(g, COMMAND_VOLLEY)->volley;
    assert_true(row->radius <= ERGO_MAX_SIZE && row->bullet.position.y >= -ERGO_MAX_FIELD);
}

static void a_prelude_opens_holes_early_and_tracks_count_from_the_fight(void **state) {
    (void)state;
    game *g = play(VERTICAL(
        "prop halo { }\n stage s { fight b }\n boss b { prelude: 200\n"
        "phase \"p\", health: 9 { river ribbon; spawn halo, attached: true\n"
        " track (240, 200), reach: (100, 50), lap: 400\n"
        " hole 10, body_pull: 0, at: (240, 400), reach: (80, 40), lap: -400, from: 90 } }"));
    dry_wait(g, WARNING_TICKS);
    assert_int_equal(g->hole_count, 1);
    assert_int_equal(ticks_until_it_flows(g), WARNING_TICKS + 200);
    assert_true(vec_distance(g->enemies[0].position, (vec){340, 200}) < 0.01f);
    assert_true(vec_distance(g->holes[0].position, (vec){240, 440}) < 0.01f);
    dry_wait(g, 100);
    assert_true(vec_distance(g->enemies[0].position, (vec){240, 250}) < 0.01f);
    assert_true(vec_distance(g->holes[0].position, (vec){320, 400}) < 0.01f);
    assert_true(vec_distance(g->enemies[1].position, (vec){240, 250}) < 0.1f);
}

static void a_script_changes_its_own_holes_and_their_shelter_ends_with_them(void **state) {
    (void)state;
    game *g = play(VERTICAL("prop p { hole 10, pull: 0.5 }\n"
                            "stage s { spawn p, at: (50, 50); hole 10, pull: 0.5, shelters: true\n"
                            " wait 2; hole_pull *= 4; wait 2; remove holes; " FOREVER " }"));
    dry_wait(g, 3);
    assert_true(g->out.holes[0].pull == 2 && g->out.holes[1].pull == 0.5f);
    assert_int_not_equal(g->region_ticks[0], 0);
    dry_wait(g, 2);
    assert_true(g->hole_count == 1 && g->region_ticks[0] == 0);
}

static void any_ship_can_ask_for_the_shield(void **state) {
    (void)state;
    game *g = play(VERTICAL("ship own { wait 5; shield 100 }\n stage s { " FOREVER " }"));
    press(g, BUTTON_FOCUS);
    assert_null(dry_command(g, COMMAND_REGION_START));
    dry_wait(g, 5);
    int up = 0;
    for (press(g, BUTTON_FOCUS); g->waters.shield.region; press(g, BUTTON_FOCUS))
        up++;
    assert_near(up, 97 + 1, 1);
}

static void an_offensive_bomb_gives_no_safety_and_costs_no_capture(void **state) {
    (void)state;
    game *g = play(VERTICAL("ship own { offensive_bombs: true\n on bomb { power = 7 } }\n"
                            "stage s { fight b }\n boss b { phase \"p\", health: 9 }"));
    dry_wait(g, WARNING_TICKS + CHARGE_TICKS + 1);
    press(g, BUTTON_BOMB);
    assert_true(g->player.power == 7 && g->player.bombs == 2);
    assert_true(player_vulnerable(g) && g->boss.bonus > 0);
}

static int points_for_a_phase_beaten_after(int ticks) {
    game *g = dry_start("horizon", (game_setup){.practice_stage = 1, .practice_phase = 1});
    g->player.invulnerable_ticks = ERGO_MAX_TICKS;
    dry_wait(g, 1 + 150 + ticks);
    dry_shoot(g, g->boss.enemy_id, g->boss.health);
    return g->score.points;
}

// docs/playing.md: Leviathan's bonus falls from 30,000 to half over 90 seconds, each worth 150.
static void in_horizon_a_phase_is_worth_less_with_every_second(void **state) {
    (void)state;
    assert_near(points_for_a_phase_beaten_after(30 * 60), 25000 + 60 * 150, 160);
    assert_near(points_for_a_phase_beaten_after(60 * 60), 20000 + 30 * 150, 160);
}

// Each phase runs for a quarter of a minute, which is long enough for its script to loop.
static game *horizon_after(game_setup setup, int ticks) {
    game *g = dry_start("horizon", setup);
    g->player.invulnerable_ticks = ERGO_MAX_TICKS;
    while (g->outcome == OUTCOME_PLAYING && g->tick < ticks) {
        bool is_due = g->campaign.scene == SCENE_FIGHT && g->campaign.scene_ticks > 15 * 60;
        dry_shoot(g, g->boss.enemy_id, is_due ? g->boss.health : 0);
    }
    assert_string_equal(g->fault.message, "");
    assert_int_equal(g->out.commands_dropped, 0);
    return g;
}

static void horizons_campaign_has_18_phases_and_its_endless_sea_keeps_rising(void **state) {
    (void)state;
    const game *g = horizon_after((game_setup){.difficulty = 3}, 20 * 60 * 60);
    assert_int_equal(g->outcome, OUTCOME_WON);
    assert_int_equal(g->campaign.captures, 18);
    g = horizon_after((game_setup){.mode = 1}, 11 * 60 * 60);
    assert_int_equal(g->outcome, OUTCOME_PLAYING);
    assert_true(g->campaign.captures >= 9);
    assert_true(g->waters.shield.full_ticks < 230 / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_river_warns_then_pours_from_its_body_and_ends_with_it),
        cmocka_unit_test(a_relative_river_turns_with_its_body),
        cmocka_unit_test(a_river_that_flows_once_gives_its_room_back),
        cmocka_unit_test(the_widest_and_straightest_river_stays_within_the_engines_range),
        cmocka_unit_test(a_prelude_opens_holes_early_and_tracks_count_from_the_fight),
        cmocka_unit_test(a_script_changes_its_own_holes_and_their_shelter_ends_with_them),
        cmocka_unit_test(any_ship_can_ask_for_the_shield),
        cmocka_unit_test(an_offensive_bomb_gives_no_safety_and_costs_no_capture),
        cmocka_unit_test(in_horizon_a_phase_is_worth_less_with_every_second),
        cmocka_unit_test(horizons_campaign_has_18_phases_and_its_endless_sea_keeps_rising),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
