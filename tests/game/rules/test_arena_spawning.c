// What arrives in Arena and when, and its black holes.
#include "game/rules/empty_arena.h"

// Counts the newcomers of a run in which nothing stays, with the waves held in their lull.
static void count_arrivals(game *g, int ticks, int counts[ARENA_KINDS + 1]) {
    for (int tick = 0; tick < ticks; tick++) {
        g->campaign.swarm.wave = 1;
        g->campaign.swarm.wave_ticks = 0;
        dry_wait(g, 1);
        for (int i = 0; i < g->enemy_count; i++)
            counts[g->enemies[i].kind]++;
        counts[ARENA_KINDS] += g->hole_count;
        dry_clear(g);
    }
}

static void spawn_odds_fall_from_90_to_30_and_holes_come_at_600(void **state) {
    (void)state;
    game *g = dry_start("classic-arena", (game_setup){.seed = 3});
    int counts[ARENA_KINDS + 1] = {0};
    assert_near(swarm_trickle_odds(g), 90, 0);
    count_arrivals(g, 4000, counts);
    assert_near(swarm_trickle_odds(g), 90 - 0.005 * 4000, 1e-3);
    count_arrivals(g, 116000, counts);
    assert_near(swarm_trickle_odds(g), 30, 0);
    double expected = log(90.0 / 30) / 0.005 + (120000.0 - 12000) / 30;
    assert_near(counts[ARENA_SEEKER], expected, 3 * sqrt(expected));
    assert_near(counts[ARENA_WANDERER], expected, 3 * sqrt(expected));
    assert_near(counts[ARENA_KINDS], 200, 3 * sqrt(200));
}

static void nothing_spawns_within_250_and_every_kind_comes_in_time(void **state) {
    (void)state;
    game *g = dry_start("classic-arena", (game_setup){.seed = 5, .difficulty = 3});
    unsigned seen = 0;
    for (int tick = 0; tick < 10 * SWARM_WAVE_TICKS; tick++) {
        g->player.position = random_point(g, 20);
        dry_wait(g, 1);
        for (const enemy *e = g->enemies; e < g->enemies + g->enemy_count; e++) {
            assert_true(vec_distance(e->position, g->player.position) >= 250);
            assert_int_equal(e->fade_ticks, 60);
            seen |= 1u << e->kind;
        }
        assert_true(g->hole_count == 0 ||
                    vec_distance(g->holes[0].position, g->player.position) >= 250);
        dry_clear(g);
    }
    assert_int_equal(seen, (1u << ARENA_KINDS) - 1 - (1u << ARENA_SPLINTER) - (1u << ARENA_MOTE));
}

static void waves_build_relax_and_grow(void **state) {
    (void)state;
    enum {
        FIFTHS = 5,
        WAVES = 10
    };
    game *g = dry_start("classic-arena", (game_setup){.seed = 2, .difficulty = 1});
    int by_part[FIFTHS] = {0}, by_wave[WAVES] = {0};
    for (int tick = 0; tick < WAVES * SWARM_WAVE_TICKS; tick++) {
        dry_wait(g, 1);
        int arrivals = g->enemy_count - count_kind(g, ARENA_SEGMENT);
        by_part[(tick + SWARM_WAVE_TICKS / 10) % SWARM_WAVE_TICKS * FIFTHS / SWARM_WAVE_TICKS] +=
            arrivals;
        by_wave[tick / SWARM_WAVE_TICKS] += arrivals;
        dry_clear(g);
    }
    assert_true(by_part[4] > 2 * by_part[0] && by_part[3] > by_part[1] && by_part[1] > by_part[0]);
    assert_true(by_wave[WAVES - 1] > 2 * by_wave[0]);
    assert_int_equal(g->player.bombs, 3 + 3);
}

static void a_death_clears_the_field_without_score_and_suspends_spawning(void **state) {
    (void)state;
    game *g = dry_start("classic-arena", (game_setup){.seed = 1});
    g->player.invulnerable_ticks = 400;
    dry_wait(g, 399);
    hole_spawn(g, &hole_model, (vec){100, 100});
    place(g, ARENA_SPLITTER, 1800, 900);
    dry_hit_player(g);
    assert_int_equal(dry_count_commands(g, COMMAND_CANCEL_SIDE), 2);
    assert_near(swarm_trickle_odds(g), 90, 0);
    for (int tick = 0; tick < 120; tick++) {
        assert_int_equal(g->enemy_count + g->hole_count + g->score.points, 0);
        dry_wait(g, 1);
    }
    dry_wait(g, 100);
    assert_true(g->enemy_count > 0);
}

static void there_are_at_most_two_holes(void **state) {
    (void)state;
    game *g = dry_start("classic-arena", (game_setup){.seed = 4});
    make_invulnerable(g);
    for (int tick = 0; tick < 8000; tick++) {
        dry_wait(g, 1);
        dry_clear_enemies(g);
    }
    assert_int_equal(g->hole_count, 2);
}

static void a_hole_takes_10_hits_scores_5_and_pulses(void **state) {
    (void)state;
    game *g = empty_arena();
    uint32_t id = hole_spawn(g, &hole_model, (vec){300, 300})->id;
    for (int tick = 1; tick <= 10; tick++) {
        assert_int_equal(g->hole_count, 1);
        dry_shoot(g, id, 1);
        assert_int_equal(dry_count_effects(g, EFFECT_HOLE_HIT), 1);
        assert_near(g->out.targets[0].radius, 20, 1e-4);
        assert_near(g->out.holes[0].radius, 20 * (1 + 0.1 * sin(10.0 * tick / 60)), 1e-3);
    }
    assert_int_equal(g->hole_count, 0);
    assert_int_equal(g->score.points, 5);
    assert_int_equal(dry_command(g, COMMAND_REGION_START)->region.effect, ERGO_SCORE);
}

static void a_hole_pulls_by_2_at_its_centre_and_nothing_at_250(void **state) {
    (void)state;
    for (int distance = 50; distance <= 300; distance += 50) {
        game *g = empty_arena();
        float x = 960 + (float)distance;
        hole_spawn(g, &hole_model, (vec){x, 540});
        enemy *e = place(g, ARENA_SEEKER, x, 540 - (float)distance);
        e->movement.rate = 0;
        dry_wait(g, 1);
        double pull = fmax(2 * (1 - distance / 250.0), 0);
        assert_near(g->player.position.x, 960 + pull, 1e-3);
        assert_near(e->position.y, 540 - distance + pull, 1e-3);
    }
}

static void touching_a_hole_kills_the_player(void **state) {
    (void)state;
    game *g = empty_arena();
    hole_spawn(g, &hole_model, (vec){960 + 33, 540});
    dry_wait(g, 1);
    assert_int_equal(g->player.deaths, 0);
    dry_wait(g, 1);
    assert_int_equal(g->player.deaths, 1);
    assert_int_equal(g->killer.cause, CAUSE_HOLE);
}

static void a_hole_grows_as_it_feeds_and_then_bursts(void **state) {
    (void)state;
    game *g = empty_arena();
    const hole *h = hole_spawn(g, &hole_model, (vec){300, 300});
    for (int meal = 0; meal < MEALS_TO_BURST; meal++) {
        float radius = h->radius;
        dry_wait(g, 20);
        assert_true(meal == 0 || h->radius > radius);
        place(g, ARENA_SEEKER, 335, 300);
        dry_wait(g, 1);
        assert_int_equal(g->enemy_count, 0);
    }
    assert_int_equal(g->score.points, 0);
    assert_true(game_begin_tick(g, (controls){0}));
    game_end_tick(g, &(ergo_events){0});
    assert_int_equal(g->hole_count, 0);
    assert_true(count_kind(g, ARENA_MOTE) >= 10);
}

static uint32_t folded(uint32_t digest, const game *g, const swarm_group *group) {
    arena_kind kind = 0;
    while (dry_routine(g, arena_names[kind]).index != group->body.what.index)
        kind++;
    const int values[] = {group->first_wave, (int)kind, (int)group->formation,
                          (int)lroundf(10 * group->size)};
    for (int i = 0; i < LENGTH_OF(values); i++)
        digest = digest * 31 + (uint32_t)values[i];
    return digest;
}

// The pinned games do not reach every wave. The digest is that of 0.1.0's tables.
static void the_groups_are_those_of_0_1_0(void **state) {
    (void)state;
    const game *g = empty_arena();
    const swarm *s = &g->campaign.swarm;
    uint32_t digest = 0;
    for (int i = 0; i < s->group_count + s->finale_count; i++)
        digest =
            folded(digest, g, i < s->group_count ? &s->groups[i] : &s->finales[i - s->group_count]);
    assert_int_equal(digest, 0x6f7e53e6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_groups_are_those_of_0_1_0),
        cmocka_unit_test(spawn_odds_fall_from_90_to_30_and_holes_come_at_600),
        cmocka_unit_test(nothing_spawns_within_250_and_every_kind_comes_in_time),
        cmocka_unit_test(waves_build_relax_and_grow),
        cmocka_unit_test(a_death_clears_the_field_without_score_and_suspends_spawning),
        cmocka_unit_test(there_are_at_most_two_holes),
        cmocka_unit_test(a_hole_takes_10_hits_scores_5_and_pulses),
        cmocka_unit_test(a_hole_pulls_by_2_at_its_centre_and_nothing_at_250),
        cmocka_unit_test(touching_a_hole_kills_the_player),
        cmocka_unit_test(a_hole_grows_as_it_feeds_and_then_bursts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
