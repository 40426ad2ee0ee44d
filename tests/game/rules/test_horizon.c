// Classic Horizon's rules, with the figures of docs/playing.md.
#include "game/rules/dry_run.h"
#include "rules/rivers/rivers.h"

#include <string.h>

enum {
    HORIZON_PHASES = 5,
    PRELUDE_TICKS = 150,
};

// In the first phase, this corner is far from the holes and the boss.
static const vec corner = {60, 1020};

static game *flooded(int phase, int difficulty) {
    game *g = dry_start("classic-horizon", (game_setup){1, difficulty, .practice_stage = phase});
    g->player.position = corner;
    dry_wait(g, PRELUDE_TICKS);
    return g;
}

static void hold(game *g, unsigned buttons, int ticks) {
    for (int i = 0; i < ticks; i++)
        dry_tick(g, controls_from((vec){0, 0}, 0, buttons), NULL);
}

static int fired(const game *g, ergo_side side) {
    int count = 0;
    for (const command *c = g->out.commands; c < g->out.commands + g->out.command_count; c++)
        count += c->kind == COMMAND_VOLLEY && c->volley.bullet.side == side ? c->volley.count : 0;
    return count;
}

// Of the last tick. The boss's maw follows it after all else has moved.
static const command *last_but_one(const game *g) {
    return &g->out.commands[g->out.command_count - 2];
}

static void carve(game *g, int bullets) {
    ergo_events events = {.regions = {{{(uint64_t)g->waters.shield.region}, ERGO_SCORE, bullets}},
                          .region_count = 1};
    dry_tick(g, controls_from((vec){0, 0}, 0, BUTTON_FOCUS), &events);
}

static void nothing_is_fired_and_the_boss_is_armoured_until_the_prelude_ends(void **state) {
    (void)state;
    game *g = dry_start("classic-horizon", (game_setup){0});
    for (int tick = 1; tick < 150; tick++) {
        dry_shoot(g, g->boss.enemy_id, 5);
        assert_int_equal(fired(g, ERGO_HOSTILE), 0);
    }
    assert_int_equal(g->boss.health, g->boss.max_health);
    dry_shoot(g, g->boss.enemy_id, 5);
    assert_true(fired(g, ERGO_HOSTILE) > 0);
    assert_int_equal(g->boss.health, g->boss.max_health - 5);
}

static void every_hostile_bullet_is_3_to_4_pixels_and_feels_the_holes(void **state) {
    (void)state;
    const mode_style *style = &rivers_rules.styles[0];
    assert_true(style->desc.size >= 3 && style->desc.size <= 4);
    for (int phase = 1; phase <= HORIZON_PHASES; phase++) {
        game *g = flooded(phase, DIFFICULTIES - 1);
        g->player.invulnerable_ticks = ERGO_MAX_TICKS;
        for (int tick = 0; tick < 600; tick++) {
            dry_wait(g, 1);
            for (const command *c = g->out.commands; c < g->out.commands + g->out.command_count;
                 c++)
                if (c->kind == COMMAND_VOLLEY) {
                    assert_int_equal(c->volley.bullet.style, style->style);
                    assert_true(c->volley.bullet.gravity > 0);
                }
        }
        assert_int_equal(g->out.commands_dropped, 0);
        assert_true(vec_distance(g->holes[0].position, g->holes[0].last_position) > 0);
    }
}

static void a_full_shield_lasts_by_difficulty_and_then_needs_a_quarter_to_rise(void **state) {
    (void)state;
    const int full_ticks[DIFFICULTIES] = {210, 160, 125, 100};
    for (int difficulty = 0; difficulty < DIFFICULTIES; difficulty++) {
        game *g = flooded(1, difficulty);
        int up = 0, down = 0;
        for (hold(g, BUTTON_FOCUS, 1); g->waters.shield.region; hold(g, BUTTON_FOCUS, 1))
            up++;
        assert_near(up, 0.97 * full_ticks[difficulty] + 1, 1);
        assert_non_null(dry_command(g, COMMAND_REGION_STOP));
        for (; !g->waters.shield.region; down++)
            hold(g, BUTTON_FOCUS, 1);
        assert_near(down, 15 * 60 / 4.0, 1);
    }
}

static void the_shield_is_a_scoring_region_that_follows_the_ship(void **state) {
    (void)state;
    game *g = flooded(1, 0);
    hold(g, BUTTON_FOCUS, 1);
    const ergo_region_desc *region = &dry_command(g, COMMAND_REGION_START)->region;
    assert_int_equal(region->effect, ERGO_SCORE);
    assert_near(region->radius, 36, 0);
    dry_tick(g, controls_from((vec){1, 0}, 0, BUTTON_FOCUS), NULL);
    const command *last = last_but_one(g);
    assert_int_equal(last->kind, COMMAND_REGION_MOVE);
    assert_near(last->position.x, corner.x + 5, 1e-3);
}

static void holes_and_grazing_recharge_the_shield_faster_than_waiting(void **state) {
    (void)state;
    game *g = flooded(1, 0);
    g->waters.shield.energy = 0;
    dry_wait(g, 30);
    assert_near(g->gauge.share, 0.5 / 15, 1e-4);

    g->waters.shield.energy = 0;
    for (int i = 0; i < 30; i++)
        dry_tick(g, (controls){0}, &(ergo_events){.players = {{.grazes = 3}}});
    assert_near(g->gauge.share, 0.5 / 15 + 30 / 200.0, 1e-4);

    g->waters.shield.energy = 0;
    g->player.position = vec_add(g->holes[0].position, (vec){0, g->holes[0].radius + 110});
    dry_wait(g, 30);
    assert_near(g->gauge.share, 0.5 / 2.5, 1e-4);
}

static void carving_raises_the_multiplier_and_the_guns_until_it_ebbs(void **state) {
    (void)state;
    game *g = flooded(1, 0);
    hold(g, BUTTON_FIRE | BUTTON_FOCUS, 1);
    assert_int_equal(fired(g, ERGO_FRIENDLY), 2);
    carve(g, 2000);
    assert_int_equal(g->score.multiplier, 5);
    int before = g->score.points;
    carve(g, 10);
    assert_int_equal(g->score.points - before, 10 * 2 * 5);
    dry_wait(g, 6);
    hold(g, BUTTON_FIRE, 1);
    assert_int_equal(fired(g, ERGO_FRIENDLY), 6);
    dry_wait(g, 20 * 60);
    assert_int_equal(g->score.multiplier, 1);
}

static void the_lance_waits_a_second_and_goes_where_the_ship_was(void **state) {
    (void)state;
    game *g = flooded(1, 0);
    while (g->waters.lances[0].age_ticks < 0)
        dry_wait(g, 1);
    g->player.position = (vec){1800, 1000};
    for (int tick = 1; tick <= 60; tick++) {
        dry_wait(g, 1);
        const command *last = last_but_one(g);
        assert_int_equal(last->volley.bullet.gravity < 1, tick == 60);
    }
    const ergo_bullet *jet = &last_but_one(g)->volley.bullet;
    vec miss = vec_sub(corner, jet->position);
    assert_near(vec_dot(miss, vec_across(vec_polar(jet->angle_turns, 1))), 0, 0.5);
}

static void stars_appear_away_from_the_ship_and_five_earn_a_bomb(void **state) {
    (void)state;
    game *g = flooded(1, 0);
    g->player.invulnerable_ticks = ERGO_MAX_TICKS;
    for (int taken = 1; taken <= 5; taken++) {
        while (g->waters.prize.ticks_left == 0)
            dry_wait(g, 1);
        assert_true(vec_distance(g->waters.prize.position, g->player.position) >= 380);
        g->waters.shield.energy = 0;
        g->player.position = g->waters.prize.position;
        dry_wait(g, 1);
        assert_near(g->gauge.share, 0.5, 0.01);
        assert_int_equal(g->score.points, 2000 * taken);
        assert_int_equal(g->player.bombs, taken < 5 ? 2 : 3);
        g->player.position = corner;
    }
}

static void a_bomb_scores_bullets_fills_the_shield_and_forfeits_the_bonus(void **state) {
    (void)state;
    game *g = flooded(1, 0);
    g->waters.shield.energy = 0;
    hold(g, BUTTON_BOMB, 1);
    assert_int_equal(dry_command(g, COMMAND_REGION_START)->region.effect, ERGO_SCORE);
    assert_near(g->gauge.share, 1, 0);
    assert_int_equal(g->boss.bonus, 0);
}

static void a_respawn_is_in_the_clear_with_dry_rivers_and_a_full_shield(void **state) {
    (void)state;
    for (int phase = 1; phase <= HORIZON_PHASES; phase++)
        for (int wait = 0; wait < 3000; wait += 250) {
            game *g = flooded(phase, 1);
            dry_wait(g, wait);
            g->waters.shield.energy = 0;
            dry_hit_player(g);
            while (player_present(g))
                dry_wait(g, 1);
            assert_non_null(dry_command(g, COMMAND_CANCEL_SIDE));
            while (!player_present(g))
                dry_wait(g, 1);
            assert_true(waters_clearance(g, g->player.position) > 200);
            assert_int_equal(g->player.invulnerable_ticks, 180);
            assert_near(g->gauge.share, 1, 0);
            for (int tick = 0; tick < 80; tick++, dry_wait(g, 1))
                assert_int_equal(fired(g, ERGO_HOSTILE), 0);
        }
}

static void five_named_phases_lead_to_victory(void **state) {
    (void)state;
    const char *const names[] = {"Headwaters", "Accretion", "Eclipse", "Binary", "Event Horizon"};
    game *g = flooded(0, 0);
    for (int phase = 0; phase < LENGTH_OF(names); phase++) {
        while (!waters_flowing(g))
            dry_wait(g, 1);
        assert_string_equal(g->boss.phase_name, names[phase]);
        assert_int_equal(g->outcome, OUTCOME_PLAYING);
        int before = g->score.points;
        dry_shoot(g, g->boss.enemy_id, g->boss.health);
        assert_true(g->score.points - before >= 50000 * (phase + 1));
        assert_int_equal(dry_command(g, COMMAND_REGION_START)->region.effect, ERGO_SCORE);
        assert_false(player_vulnerable(g));
    }
    assert_int_equal(g->outcome, OUTCOME_WON);
    dry_wait(g, 600);
    assert_int_equal(g->enemy_count + g->hole_count, 0);
}

static void waiting_passes_a_phase_for_nothing_but_never_wins(void **state) {
    (void)state;
    game *g = flooded(0, 0);
    dry_wait(g, 80 * 60 - 2);
    assert_true(waters_flowing(g));
    dry_wait(g, 1);
    assert_false(waters_flowing(g));
    assert_int_equal(g->score.points, 0);
    dry_wait(g, 10 * 60 * 60);
    assert_int_equal(g->boss.phase, 4);
    assert_int_equal(g->outcome, OUTCOME_PLAYING);
}

static void practice_is_one_phase_that_must_be_beaten(void **state) {
    (void)state;
    assert_non_null(
        game_setup_fault(test_game("classic-horizon")->plan, &(game_setup){.practice_stage = 6}));
    assert_non_null(game_setup_fault(test_game("classic-horizon")->plan,
                                     &(game_setup){.practice_stage = 1, .practice_phase = 1}));
    assert_non_null(
        game_setup_fault(test_game("classic-horizon")->plan, &(game_setup){.foreign_count = 1}));
    game *g = flooded(3, 0);
    dry_wait(g, 90 * 60);
    assert_string_equal(g->boss.phase_name, "Eclipse");
    assert_int_equal(g->outcome, OUTCOME_PLAYING);
    dry_shoot(g, g->boss.enemy_id, g->boss.health);
    assert_int_equal(g->outcome, OUTCOME_WON);
}

static uint32_t folded(uint32_t digest, const float *values, int count) {
    for (int i = 0; i < count; i++) {
        uint32_t bits = 0;
        if (values[i] != 0) // zero has two signs
            memcpy(&bits, &values[i], sizeof bits);
        digest = digest * 31 + bits;
    }
    return digest;
}

static uint32_t with_tick(uint32_t digest, const game *g) {
    const enemy *body = &g->enemies[0];
    digest = folded(digest,
                    (float[]){body->position.x, body->position.y, (float)body->health,
                              (float)body->colour, (float)g->boss.ticks_left},
                    5);
    for (const ergo_hole *h = g->out.holes; h < g->out.holes + g->out.hole_count; h++)
        digest = folded(digest, (float[]){h->position.x, h->position.y, h->radius, h->pull}, 4);
    for (const command *c = g->out.commands; c < g->out.commands + g->out.command_count; c++) {
        const ergo_volley *v = &c->volley;
        const ergo_bullet *b = &v->bullet;
        if (c->kind == COMMAND_VOLLEY)
            digest =
                folded(digest,
                       (float[]){b->position.x, b->position.y, b->angle_turns, b->speed, b->drag,
                                 b->gravity, (float)b->lifetime_ticks, (float)b->colour,
                                 (float)v->count, v->spread_turns, v->speed_step, v->radius},
                       12);
    }
    return digest;
}

// A replay names "classic-horizon" and holds no phases, and the pinned games have one difficulty.
// The digest is of what 0.1.0's tables made in the first 20 seconds of each phase on each.
static void the_phases_are_those_of_0_1_0(void **state) {
    (void)state;
    uint32_t digest = 0;
    for (int phase = 0; phase < HORIZON_PHASES; phase++)
        for (int difficulty = 0; difficulty < DIFFICULTIES; difficulty++) {
            game *g = dry_start("classic-horizon",
                                (game_setup){1, difficulty, .practice_stage = phase + 1});
            for (int tick = 0; tick < 20 * 60; tick++) {
                dry_wait(g, 1);
                digest = with_tick(digest, g);
            }
        }
    assert_int_equal(digest, 0xe9ff2f1e);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_fired_and_the_boss_is_armoured_until_the_prelude_ends),
        cmocka_unit_test(every_hostile_bullet_is_3_to_4_pixels_and_feels_the_holes),
        cmocka_unit_test(a_full_shield_lasts_by_difficulty_and_then_needs_a_quarter_to_rise),
        cmocka_unit_test(the_shield_is_a_scoring_region_that_follows_the_ship),
        cmocka_unit_test(holes_and_grazing_recharge_the_shield_faster_than_waiting),
        cmocka_unit_test(carving_raises_the_multiplier_and_the_guns_until_it_ebbs),
        cmocka_unit_test(the_lance_waits_a_second_and_goes_where_the_ship_was),
        cmocka_unit_test(stars_appear_away_from_the_ship_and_five_earn_a_bomb),
        cmocka_unit_test(a_bomb_scores_bullets_fills_the_shield_and_forfeits_the_bonus),
        cmocka_unit_test(a_respawn_is_in_the_clear_with_dry_rivers_and_a_full_shield),
        cmocka_unit_test(five_named_phases_lead_to_victory),
        cmocka_unit_test(waiting_passes_a_phase_for_nothing_but_never_wins),
        cmocka_unit_test(practice_is_one_phase_that_must_be_beaten),
        cmocka_unit_test(the_phases_are_those_of_0_1_0),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
