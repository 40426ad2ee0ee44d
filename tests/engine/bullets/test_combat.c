// Pierce counts, re-hit intervals and teams.
#include "support/random.h"
#include "support/shared_world.h"

#include <stdlib.h>

enum {
    ENEMIES = 120,
    BULLETS = 150,
    RED = 4,
    BLUE = 8
};

static const double ORB_RADIUS = 4.5;

static void a_bullet_ends_at_the_hit_after_those_that_it_may_survive(void **state) {
    (void)state;
    ergo_enemy row[6];
    for (int i = 0; i < COUNT_OF(row); i++)
        row[i] = (ergo_enemy){(uint32_t)(9 - i), {200 + 100 * (float)i, 500}, .radius = 10};
    static const float speeds[] = {7, 150, 900};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        reset();
        SPAWN({100, 500}, .speed = speeds[i], .side = ERGO_FRIENDLY, .combat.pierce = 3);
        int hits[COUNT_OF(row)] = {0};
        for (int tick = 0; tick < 2 + 420 / (int)speeds[i]; tick++) {
            const ergo_events *events = run_with_enemies(row, COUNT_OF(row), 1);
            for (int hit = 0; hit < events->hit_count; hit++)
                hits[events->hits[hit].target]++;
        }
        assert_memory_equal(hits, ((int[]){1, 1, 1, 1, 0, 0}), sizeof hits);
        assert_int_equal(ergo_world_stats(world).bullets, 0);
    }
}

static void a_bullet_hits_on_entry_and_then_in_every_nth_move(void **state) {
    (void)state;
    const ergo_enemy wide = {1, {300, 500}, .half_size = {100, 20}};
    SPAWN({100, 500}, .speed = 10, .style = ERGO_STYLE_BOX(1), .side = ERGO_FRIENDLY,
          .combat.rehit_ticks = 4);
    run(1);
    // Its box, 4 px each way, overlaps the enemy's from x = 196 to 404.
    for (int move = 1; move <= 36; move++)
        assert_int_equal(run_with_enemies(&wide, 1, 1)->hit_count,
                         move == 10 || (move > 10 && move <= 31 && move % 4 == 0));
}

static void a_laser_ends_at_the_hit_after_those_that_it_may_survive(void **state) {
    (void)state;
    static ergo_enemy row[ENEMIES];
    for (int i = 0; i < ENEMIES; i++) // 37 and ENEMIES share no factor, so this is a shuffle
        row[i] =
            (ergo_enemy){(uint32_t)i + 1, {300 + 9 * (float)(i * 37 % ENEMIES), 500}, .radius = 3};
    static const int pierces[] = {1, 6, ERGO_MAX_PIERCE};
    for (int i = 0; i < 2 * COUNT_OF(pierces); i++) {
        reset();
        int pierce = pierces[i / 2], leftward = i % 2;
        SPAWN({leftward ? 1500 : 100, 500}, leftward ? 0.5f : 0, .side = ERGO_FRIENDLY,
              .laser = {ERGO_LASER_STRAIGHT, .length = 1400},
              .combat = {.pierce = pierce, .report_end = true});
        const ergo_events *events = run_with_enemies(row, ENEMIES, 2);
        assert_int_equal(events->hit_count, pierce + 1);
        for (int enemy = 0; enemy < ENEMIES; enemy++) {
            int place = enemy * 37 % ENEMIES;
            assert_int_equal(events->enemies[enemy].hits,
                             (leftward ? ENEMIES - 1 - place : place) <= pierce);
        }
        assert_true(events->end_count == 1 && events->ends[0].cause == ERGO_END_HIT);
    }
}

// Three players are hit every ten ticks, and only the nearer two in the second round.
static void a_hostile_laser_counts_its_hits_from_tick_to_tick(void **state) {
    (void)state;
    const ergo_player players[] = {
        {{600, 500}, .radius = 3}, {{400, 500}, .radius = 3}, {{500, 500}, .radius = 3}};
    SPAWN({100, 500}, .laser.kind = ERGO_LASER_STRAIGHT, .combat.pierce = 4);
    assert_int_equal(run_with_players(players, 3, 2)->hit_count, 3);
    const ergo_events *events = run_with_players(players, 3, 10);
    assert_true(events->hit_count == 2 && events->players[0].hits == 0 && events->bullets == 0);
}

static void a_piercing_bullet_hits_once_a_new_foe_that_it_is_over(void **state) {
    (void)state;
    const ergo_player player = {.position = {500, 500}, .radius = 30};
    const ergo_enemy enemy = {1, {500, 500}, .radius = 30};
    const ergo_step_desc step = {&player, 1, &enemy, 1, .sensor_count = 0};
    const ergo_combat against_players = {.hits = ERGO_TEAM_PLAYERS, .pierce = 9};
    const struct {
        ergo_change_desc change;
        int on_player, on_enemy;
    } turns[] = {
        {{.switch_side = true}, 0, 1},
        {{.combat = &against_players}, 1, 0},
        {{.combat = &against_players}, 0, 0},
        {{.switch_side = true}, 0, 0},
    };
    SPAWN({500, 500}, .at_rest = true, .piercing = true);
    assert_int_equal(test_step(world, &step, 2)->players[0].hits, 1);
    for (int i = 0; i < COUNT_OF(turns); i++) {
        assert_ok(world, ergo_change(world, NULL, &turns[i].change));
        const ergo_events *events = test_step(world, &step, 1);
        assert_int_equal(events->players[0].hits, turns[i].on_player);
        assert_int_equal(events->enemies[0].hits, turns[i].on_enemy);
        assert_int_equal(test_step(world, &step, 1)->hit_count, 0);
    }
}

static void the_first_bullet_to_pierce_in_a_world_hits_what_it_has_just_grown_over(void **state) {
    (void)state;
    ergo_world *fresh = test_world((ergo_world_desc){.bullet_capacity = 10, .no_drawing = true});
    const ergo_player player = {.position = {500, 500}, .radius = 3};
    const ergo_step_desc step = {.players = &player, .player_count = 1};
    assert_ok(fresh, ergo_spawn(fresh, &(ergo_bullet){{515, 500}, .at_rest = true}));
    test_step(fresh, &step, 3);
    const ergo_change_desc changes[] = {{.style = ERGO_STYLE_BUBBLE},
                                        {.combat = &(ergo_combat){.pierce = 2}}};
    for (int i = 0; i < COUNT_OF(changes); i++)
        assert_ok(fresh, ergo_change(fresh, NULL, &changes[i]));
    assert_int_equal(test_step(fresh, &step, 1)->hit_count, 1);
    assert_int_equal(test_step(fresh, &step, 1)->hit_count, 0);
}

static void a_laser_hits_only_its_teams(void **state) {
    (void)state;
    const ergo_player players[] = {{{400, 500}, 3, .teams = RED}, {{500, 500}, 3, .teams = BLUE}};
    const ergo_enemy enemies[] = {{1, {600, 500}, 9, .teams = RED}, {2, {700, 500}, .radius = 9}};
    const ergo_laser beam = {.kind = ERGO_LASER_STRAIGHT};
    SPAWN({100, 500}, .laser = beam, .combat.hits = RED);
    SPAWN({100, 500}, .laser = beam, .side = ERGO_FRIENDLY, .combat.hits = ERGO_TEAM_ENEMIES);
    const ergo_events *events =
        test_step(world, &(ergo_step_desc){players, 2, enemies, .enemy_count = 2}, 2);
    assert_int_equal(events->hit_count, 2);
    assert_int_equal(events->players[0].hits, 1);
    assert_int_equal(events->enemies[1].hits, 1);
}

typedef struct {
    double time;
    int body; // an enemy's index, or ENEMIES for the player
} contact;

static int by_time(const void *a, const void *b) {
    double gap = ((const contact *)a)->time - ((const contact *)b)->time;
    return (gap > 0) - (gap < 0);
}

static float between(test_random *random, int low, int high) {
    return (float)low + (float)random_below(random, 64 * (high - low)) / 64;
}

// The contacts of its first move, in order. Returns -1 if rounding could decide one.
static int contacts_of(const ergo_bullet *bullet, const ergo_enemy *bodies, contact *found) {
    int count = 0;
    for (int i = 0; i <= ENEMIES; i++) {
        bool is_player = i == ENEMIES;
        uint32_t teams = bodies[i].teams ? bodies[i].teams
                         : is_player     ? ERGO_TEAM_PLAYERS
                                         : ERGO_TEAM_ENEMIES;
        bool is_foe = bullet->combat.hits ? (teams & bullet->combat.hits) != 0
                                          : is_player == (bullet->side == ERGO_HOSTILE);
        double reach = (double)bodies[i].radius + ORB_RADIUS;
        double aside = fabs((double)(bodies[i].position.y - bullet->position.y));
        if (fabs(aside - reach) < 0.05)
            return -1;
        if (is_foe && aside < reach)
            found[count++] = (contact){(double)(bodies[i].position.x - bullet->position.x) -
                                           sqrt(reach * reach - aside * aside),
                                       i};
    }
    qsort(found, (size_t)count, sizeof *found, by_time);
    for (int i = 1; i < count && i <= bullet->combat.pierce + 1; i++)
        if (found[i].time - found[i - 1].time < 0.05)
            return -1;
    return count;
}

// Returns the hits that it has checked.
static int check_one_field(test_random *random, int spread) {
    static const uint32_t masks[] = {0, 0, RED, BLUE, RED | ERGO_TEAM_PLAYERS, ERGO_TEAM_ENEMIES};
    ergo_enemy bodies[ENEMIES + 1];
    for (int i = 0; i <= ENEMIES; i++)
        bodies[i] = (ergo_enemy){(uint32_t)i + 1,
                                 {between(random, 600 - spread, 600 + spread),
                                  between(random, 500 - spread / 4, 500 + spread / 4)},
                                 between(random, 5, 40),
                                 .teams = masks[random_below(random, 4)]};
    const ergo_player player = {bodies[ENEMIES].position, bodies[ENEMIES].radius,
                                .teams = bodies[ENEMIES].teams};
    ergo_bullet bullets[BULLETS];
    for (int i = 0; i < BULLETS; i++)
        bullets[i] = (ergo_bullet){{100, between(random, 440, 560)},
                                   .speed = 1000,
                                   .style = ERGO_STYLE_ORB,
                                   .side = (ergo_side)random_below(random, 2),
                                   .combat = {masks[random_below(random, COUNT_OF(masks))],
                                              random_below(random, 3) * random_below(random, 12)}};
    reset();
    assert_ok(world, ergo_spawn_array(world, bullets, BULLETS));
    const ergo_events *events =
        test_step(world, &(ergo_step_desc){&player, 1, bodies, .enemy_count = ENEMIES}, 2);

    int checked = 0;
    const ergo_hit *hit = events->hits, *end = hit + events->hit_count;
    for (int i = 0; i < BULLETS; i++) {
        contact expected[ENEMIES + 1];
        int count = contacts_of(&bullets[i], bodies, expected), made = 0;
        count = count > bullets[i].combat.pierce ? bullets[i].combat.pierce + 1 : count;
        for (; hit < end && hit->bullet_id == (uint64_t)i + 1; hit++, made++)
            if (made < count) {
                assert_int_equal(hit->enemy_id ? hit->target : ENEMIES, expected[made].body);
                assert_int_equal(hit->side, bullets[i].side);
                checked++;
            }
        assert_true(count < 0 || made == count);
    }
    return checked;
}

static void random_teams_and_counts_hit_what_geometry_says_in_a_crowd_and_in_a_pile(void **state) {
    (void)state;
    test_random random = {14};
    for (int round = 0; round < 6; round++)
        assert_true(check_one_field(&random, round % 2 ? 400 : 16) > BULLETS / 4);
}

static void bad_rules_are_refused(void **state) {
    (void)state;
    const ergo_bullet bad[] = {
        {.combat.pierce = ERGO_MAX_PIERCE + 1},
        {.combat.rehit_ticks = -1},
        {.laser.kind = ERGO_LASER_STRAIGHT, .combat.rehit_ticks = 1},
        {.laser.kind = ERGO_LASER_STRAIGHT, .pickup = true},
    };
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_int_equal(ergo_spawn(world, &bad[i]), ERGO_BAD_ARGUMENT);
    assert_int_equal(run(1)->bullets, 0);
}

int main(void) {
    world_desc = (ergo_world_desc){.bullet_capacity = 1000};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_bullet_ends_at_the_hit_after_those_that_it_may_survive),
        WORLD_TEST(a_bullet_hits_on_entry_and_then_in_every_nth_move),
        WORLD_TEST(a_laser_ends_at_the_hit_after_those_that_it_may_survive),
        WORLD_TEST(a_hostile_laser_counts_its_hits_from_tick_to_tick),
        WORLD_TEST(a_piercing_bullet_hits_once_a_new_foe_that_it_is_over),
        WORLD_TEST(the_first_bullet_to_pierce_in_a_world_hits_what_it_has_just_grown_over),
        WORLD_TEST(a_laser_hits_only_its_teams),
        WORLD_TEST(random_teams_and_counts_hit_what_geometry_says_in_a_crowd_and_in_a_pile),
        WORLD_TEST(bad_rules_are_refused),
    };
    return RUN_WORLD_TESTS(tests);
}
