// Who is hit, how often, and what the events say about it.
#include "support/shared_world.h"

#include <limits.h>

enum {
    EVENTS = 100,
    CAPACITY = 70000
};

static void each_side_hits_the_other_and_is_removed(void **state) {
    (void)state;
    const ergo_player players[] = {{{100, 900}, .radius = 3}, {{200, 100}, .radius = 5.5f}};
    const ergo_enemy enemies[] = {{5, {900, 900}, .radius = 9}, {77, {150, 100}, .radius = 12}};
    SPAWN(.position = {250, 100}, .velocity = {-200, 0}, .side = ERGO_FRIENDLY, .damage = 300);
    SPAWN(.position = {100, 100}, .speed = 120, .colour = ERGO_COLOUR_TEAL, .tag = 9);
    const ergo_events *events =
        test_step(world, &(ergo_step_desc){players, 2, enemies, .enemy_count = 2}, 2);
    assert_int_equal(events->tick, 2);
    assert_int_equal(events->bullets, 0);
    assert_int_equal(events->hit_count, 2);

    ergo_hit shot = events->hits[0], hostile = events->hits[1];
    assert_true(shot.side == ERGO_FRIENDLY && shot.target == 1 && shot.enemy_id == 77);
    assert_true(shot.style == ERGO_STYLE_BOLT && shot.damage == 300);
    assert_at(shot.position, 150 + 12 + 8, 100, 200 * POSITION_STEP);
    assert_at(shot.velocity, -200, 0, 0);
    assert_true(hostile.side == ERGO_HOSTILE && hostile.target == 1 && hostile.enemy_id == 0);
    assert_true(hostile.colour == ERGO_COLOUR_TEAL && hostile.tag == 9 && hostile.damage == 1);
    assert_near(hostile.time, 90 / 120.0, POSITION_STEP);
    assert_true(events->enemies[0].hits == 0 && events->enemies[1].damage == 300);
    assert_true(events->players[0].hits == 0 && events->players[1].damage == 1);
}

static void dead_and_intangible_players_are_not_touched(void **state) {
    (void)state;
    const ergo_player players[] = {{{200, 100}, 3, .graze_radius = 20, .dead = true},
                                   {{300, 100}, 3, .graze_radius = 20, .intangible = true},
                                   {{500, 100}, .radius = 3},
                                   {{400, 100}, .radius = 3}};
    SPAWN(.position = {100, 100}, .speed = 500);
    const ergo_events *events = run_with_players(players, 4, 2);
    for (int i = 0; i < 4; i++)
        assert_int_equal(events->players[i].hits + events->players[i].grazes, i == 3);
}

static void the_earliest_contact_wins_and_then_the_lowest_id(void **state) {
    (void)state;
    const ergo_enemy enemies[] = {{1, {400, 100}, .radius = 9},
                                  {9, {300, 105}, .radius = 9},
                                  {4, {300, 95}, .radius = 9},
                                  {7, {300, 95}, .radius = 9}};
    const ergo_player players[] = {{{300, 505}, .radius = 9}, {{300, 495}, .radius = 9}};
    const ergo_step_desc step = {players, 2, enemies, .enemy_count = 4};
    SPAWN(.position = {100, 100}, .speed = 500, .side = ERGO_FRIENDLY);
    SPAWN(.position = {100, 500}, .speed = 500);
    SPAWN(.position = {100, 100}, .speed = 500, .side = ERGO_FRIENDLY, .piercing = true);
    const ergo_events *events = test_step(world, &step, 2);
    const uint32_t ids[] = {4, 0, 4, 7, 9, 1};
    assert_int_equal(events->hit_count, COUNT_OF(ids));
    for (int i = 0; i < COUNT_OF(ids); i++)
        assert_int_equal(events->hits[i].enemy_id, ids[i]);
    assert_int_equal(events->hits[1].target, 0);
    assert_int_equal(events->bullets, 1);
}

static void piercing_hits_once_on_each_entry(void **state) {
    (void)state;
    const ergo_enemy enemies[] = {{1, {1700, 500}, .radius = 60}, {2, {1740, 500}, .radius = 60}};
    const ergo_player player = {{1700, 500}, .half_size = {60, 60}};
    const ergo_step_desc step = {&player, 1, enemies, .enemy_count = 2};
    for (int i = 0; i < 200; i++)
        SPAWN(.position = {1500, 450 + (float)i / 2}, .speed = 7 + (float)i / 100, .bounces = 1,
              .style = 1 + i % (ERGO_BUILT_IN_STYLES - 1), .piercing = true,
              .side = i < 100 ? ERGO_HOSTILE : ERGO_FRIENDLY);
    int hits[3] = {0};
    for (int tick = 0; tick < 130; tick++) {
        const ergo_events *events = test_step(world, &step, 1);
        hits[0] += events->players[0].hits;
        hits[1] += events->enemies[0].hits;
        hits[2] += events->enemies[1].hits;
        assert_int_equal(events->bullets, 200);
    }
    for (int i = 0; i < 3; i++)
        assert_int_equal(hits[i], 2 * 100);
}

// A capsule can turn its tip into a target, or out of it, between one move and the next.
static void a_turning_capsule_pierces_exactly_once(void **state) {
    (void)state;
    const ergo_enemy enemies[] = {{1, {500, 500}, .radius = 60}, {2, {500, 800}, .radius = 60}};
    for (int i = 0; i < 2; i++)
        FIRE(.bullet = {.position = {400, enemies[i].position.y},
                        .angle_turns = i ? 0.1f : -0.1f,
                        .angle_rate_turns = i ? -0.008f : 0.008f,
                        .speed = 6,
                        .style = ERGO_STYLE_NEEDLE,
                        .side = ERGO_FRIENDLY,
                        .piercing = true},
             .shape = ERGO_FAN, .count = 2000, .scatter = {10, 10});
    int hits[2] = {0};
    for (int tick = 0; tick < 40; tick++) {
        const ergo_events *events = run_with_enemies(enemies, 2, 1);
        for (int i = 0; i < 2; i++)
            hits[i] += events->enemies[i].hits;
    }
    assert_int_equal(hits[0], 2000);
    assert_int_equal(hits[1], 2000);
}

static void piercing_hits_a_target_that_appears_or_grows_round_it(void **state) {
    (void)state;
    SPAWN(.position = {500, 500}, .at_rest = true, .piercing = true, .side = ERGO_FRIENDLY);
    ergo_enemy enemies[] = {
        {1, {500, 500}, .radius = 9}, {2, {550, 500}, .radius = 9}, {3, {500, 500}, .radius = 9}};
    assert_int_equal(run_with_enemies(enemies, 2, 2)->enemies[0].hits, 1);
    assert_int_equal(run_with_enemies(enemies, 2, 1)->hit_count, 0);
    enemies[1].radius = 50;
    const ergo_events *events = run_with_enemies(enemies, 3, 1);
    for (int i = 0; i < 3; i++)
        assert_int_equal(events->enemies[i].hits, i > 0);
    assert_int_equal(run_with_enemies(enemies, 3, 1)->hit_count, 0);
}

static void a_bullet_grazes_each_player_once(void **state) {
    (void)state;
    ergo_player players[4];
    for (int i = 0; i < 4; i++)
        players[i] = (ergo_player){{1800 + 10 * (float)i, 500}, 3, .graze_radius = 20};
    players[3].graze_radius = 0;
    SPAWN(.position = {1700, 524}, .speed = 6, .bounces = 1);
    SPAWN(.position = {1700, 480}, .speed = 300);
    SPAWN(.position = {1700, 524.5f}, .speed = 6);
    SPAWN(.position = {1700, 520}, .speed = 6, .side = ERGO_FRIENDLY);
    int grazes[4] = {0};
    for (int tick = 0; tick < 80; tick++) {
        const ergo_events *events = run_with_players(players, 4, 1);
        for (int i = 0; i < 4; i++)
            grazes[i] += events->players[i].grazes;
    }
    for (int i = 0; i < 4; i++)
        assert_int_equal(grazes[i], i < 3 ? 2 : 0);
}

static void a_bullet_grazes_only_on_its_way_to_a_hit(void **state) {
    (void)state;
    const ergo_player players[] = {{{200, 115}, 3, .graze_radius = 20},
                                   {{300, 100}, 3, .graze_radius = 20},
                                   {{400, 115}, 3, .graze_radius = 20}};
    SPAWN(.position = {100, 100}, .speed = 500);
    const ergo_events *events = run_with_players(players, 3, 2);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(events->players[i].grazes, i == 0);
        assert_int_equal(events->players[i].hits, i == 1);
    }
}

static void every_one_of_the_most_enemies_takes_its_own_shot(void **state) {
    (void)state;
    static ergo_enemy enemies[ERGO_MAX_ENEMIES];
    for (int i = 0; i < ERGO_MAX_ENEMIES; i++) {
        ergo_vec2 at = {15 * (float)(i & 127), 16 * (float)(i >> 7)};
        enemies[i] = (ergo_enemy){UINT32_MAX - (uint32_t)i * 4096, at, .radius = 4};
        SPAWN(.position = {at.x, at.y + 8}, .velocity = {0, -60}, .style = ERGO_STYLE_PELLET,
              .side = ERGO_FRIENDLY, .damage = i + 1);
    }
    const ergo_events *events = run_with_enemies(enemies, ERGO_MAX_ENEMIES, 2);
    for (int i = 0; i < ERGO_MAX_ENEMIES; i++)
        assert_int_equal(events->enemies[i].damage, i + 1);
}

static void one_shot_pierces_the_most_enemies_in_a_heap(void **state) {
    (void)state;
    static ergo_enemy enemies[ERGO_MAX_ENEMIES];
    for (int i = 0; i < ERGO_MAX_ENEMIES; i++)
        enemies[i] = (ergo_enemy){(uint32_t)i + 1, {512, 512}, .radius = 5};
    SPAWN(.position = {400, 400}, .velocity = {200, 200}, .side = ERGO_FRIENDLY, .piercing = true);
    const ergo_events *events = run_with_enemies(enemies, ERGO_MAX_ENEMIES, 2);
    assert_int_equal(events->hit_count + events->hits_dropped, ERGO_MAX_ENEMIES);
    for (int i = 0; i < ERGO_MAX_ENEMIES; i++)
        assert_int_equal(events->enemies[i].hits, 1);
}

static void a_full_list_keeps_the_oldest_hits_and_exact_totals(void **state) {
    (void)state;
    const ergo_player players[] = {{{500, 500}, .radius = 9}, {{900, 500}, .radius = 9}};
    for (int i = 0; i < 3000; i++)
        SPAWN(.position = i % 3 ? players[i % 3 - 1].position : (ergo_vec2){0, 0}, .damage = 7,
              .tag = i);
    const ergo_events *events = run_with_players(players, 2, 2);
    assert_int_equal(events->hit_count, EVENTS);
    assert_int_equal(events->hits_dropped, 2000 - EVENTS);
    assert_int_equal(ergo_world_stats(world).hits_dropped, 2000 - EVENTS);
    for (int i = 0; i < EVENTS; i++)
        assert_int_equal(events->hits[i].tag, i + i / 2 + 1);
    for (int i = 0; i < 2; i++)
        assert_true(events->players[i].hits == 1000 && events->players[i].damage == 7000);
    assert_int_equal(events->bullets, 1000);
}

static void damage_stops_at_the_largest_int(void **state) {
    (void)state;
    FIRE(.bullet = {.position = {500, 500}, .damage = ERGO_MAX_DAMAGE}, .count = CAPACITY);
    const ergo_events *events = run_with_players(&(ergo_player){{500, 500}, .radius = 9}, 1, 2);
    assert_int_equal(events->players[0].hits, CAPACITY);
    assert_int_equal(events->players[0].damage, INT_MAX);
}

// Shots that run side by side look at different numbers of cells.
static void a_long_move_hits_what_is_near_its_start_whatever_its_neighbours_do(void **state) {
    (void)state;
    ergo_enemy enemies[41] = {{99, {1900, 1000}, .radius = 4}};
    for (int i = 1; i < COUNT_OF(enemies); i++) {
        float y = 24 * (float)i;
        enemies[i] = (ergo_enemy){(uint32_t)i, {i % 2 ? 130 : 1000, y}, .radius = 4};
        SPAWN({100, y}, .speed = 950, .style = ERGO_STYLE_PELLET, .side = ERGO_FRIENDLY);
    }
    assert_int_equal(run_with_enemies(enemies, COUNT_OF(enemies), 2)->hit_count, 40);
}

int main(void) {
    world_desc = (ergo_world_desc){
        .bullet_capacity = CAPACITY, .event_capacity = EVENTS, .emitter_capacity = 1};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_long_move_hits_what_is_near_its_start_whatever_its_neighbours_do),
        WORLD_TEST(each_side_hits_the_other_and_is_removed),
        WORLD_TEST(dead_and_intangible_players_are_not_touched),
        WORLD_TEST(the_earliest_contact_wins_and_then_the_lowest_id),
        WORLD_TEST(piercing_hits_once_on_each_entry),
        WORLD_TEST(a_turning_capsule_pierces_exactly_once),
        WORLD_TEST(piercing_hits_a_target_that_appears_or_grows_round_it),
        WORLD_TEST(a_bullet_grazes_each_player_once),
        WORLD_TEST(a_bullet_grazes_only_on_its_way_to_a_hit),
        WORLD_TEST(every_one_of_the_most_enemies_takes_its_own_shot),
        WORLD_TEST(one_shot_pierces_the_most_enemies_in_a_heap),
        WORLD_TEST(a_full_list_keeps_the_oldest_hits_and_exact_totals),
        WORLD_TEST(damage_stops_at_the_largest_int),
    };
    return RUN_WORLD_TESTS(tests);
}
