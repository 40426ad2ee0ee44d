// Replays hold these hashes. The expected one was worked out from docs/formats.md in Python.
#include "game/rules/dry_run.h"

static game example = {
    .tick = 7,
    .draws = 11,
    .outcome = OUTCOME_WON,
    .reached_stage = 3,
    .reached_phase = 4,
    .score = {.points = 500, .multiplier = 6, .kills = 8},
    .player = {.position = {1.5f, -0.0f},
               .aim_turns = 0.75f,
               .status = PLAYER_HURT,
               .invulnerable_ticks = 9,
               .lives = 2,
               .bombs = 3,
               .grazes = 12},
    .boss = {.active = true, .phase = 5, .health = 60, .ticks_left = 70},
    .hole_count = 1,
    .holes = {{.position = {10, 20}, .health = 30}},
    .enemy_count = 2,
    .enemies = {{.position = {1, 2}, .velocity = {3, -4}, .health = 5},
                {.position = {6, 7}, .velocity = {0, 0.25f}, .health = -8}},
};

static const uint64_t expected = 0x863927b7f5863dbaU;

static void the_hash_is_the_documented_one(void **state) {
    (void)state;
    assert_int_equal(game_hash(&example), expected);
}

static void decoration_slots_and_unused_records_do_not_count(void **state) {
    (void)state;
    static game g;
    g = example;
    g.shake = g.player.heading_turns = g.holes[0].glow = 3;
    g.mode_state[0] = 7;
    g.banner.title[0] = g.place[0] = g.boss.name[0] = 'x';
    g.popups[0].points = g.killer.ticks_left = g.enemies[0].hit_ticks = 4;
    g.enemies[0].colour = ERGO_COLOUR_RED;
    g.enemies[0].gun.emitter = g.enemies[0].target = g.region_ticks[5] = g.emitter_in_use[2] = 1;
    g.enemies[2].health = g.holes[1].health = 9;
    assert_int_equal(game_hash(&g), expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hash_is_the_documented_one),
        cmocka_unit_test(decoration_slots_and_unused_records_do_not_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
