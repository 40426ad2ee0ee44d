// Whole games of Arena on the engine.
#include "game/match/matches.h"
#include "game/rules/arena_kinds.h"

static const game_setup setup = {.seed = 1, .difficulty = 1};

static void the_bot_scores_and_outlives_a_still_ship(void **state) {
    (void)state;
    match *m = test_match("classic-arena", setup, (match_options){.no_drawing = true});
    test_holds(m, (controls){0}, 3000);
    assert_int_equal(m->game.outcome, OUTCOME_LOST);
    int lasted = m->game.tick;
    assert_ok(m->world, match_restart(m, &setup));
    test_bot_plays(m, lasted);
    assert_int_equal(m->game.player.deaths, 0);
    assert_true(m->game.score.points > 1000);
}

static void a_shot_has_radius_8_and_does_one_damage(void **state) {
    (void)state;
    match *m = test_match("classic-arena", setup, (match_options){.no_drawing = true});
    game *g = &m->game;
    enemy target = {.radius = 20, .health = 5, .movement.kind = MOVE_GLIDE};
    uint32_t id = enemy_spawn(g, &target, (vec){1100, 200})->id;
    for (int side = -1; side <= 1; side += 2)
        order_bullet(g, &(ergo_bullet){.position = {1000, 200 + 28 * (float)side + 0.5f},
                                       .speed = 11,
                                       .side = ERGO_FRIENDLY});
    test_holds(m, (controls){0}, 15);
    assert_int_equal(enemy_find(g, id)->health, 4);
    test_holds(m, (controls){.buttons = BUTTON_FIRE}, 1);
    assert_int_equal(test_bullet(m->world, m->bullets - 1).style, ERGO_STYLE_BOLT);
}

static void stir(match *m) {
    m->game.campaign.swarm.wave = 8;
    m->game.player.bombs = 1;
    hole_spawn(&m->game, &hole_model, (vec){1300, 540});
    arena_spawn(&m->game, ARENA_GUNNER, (vec){300, 100});
    arena_spawn(&m->game, ARENA_SOWER, (vec){300, 900});
}

static void the_hash_depends_on_the_seed_and_the_controls_alone(void **state) {
    (void)state;
    enum {
        TICKS = 200
    };
    controls played[TICKS];
    match *m =
        test_match("classic-arena", setup, (match_options){.no_drawing = true, .no_effects = true});
    stir(m);
    for (int tick = 0; tick < TICKS; tick++)
        assert_ok(m->world, match_tick_bot(m, &played[tick]));
    uint64_t hash = test_match_hash(m);
    assert_true(m->game.score.kills > 0);

    assert_ok(m->world, match_restart(m, &(game_setup){.seed = 2, .difficulty = 1}));
    stir(m);
    test_bot_plays(m, TICKS);
    assert_true(test_match_hash(m) != hash);

    // Now with effects, with frames, with no bot, and after a restart.
    m = test_match("classic-arena", setup, (match_options){0});
    test_bot_plays(m, 20);
    assert_ok(m->world, match_restart(m, &setup));
    stir(m);
    for (int tick = 0; tick < TICKS; tick++) {
        test_holds(m, played[tick], 1);
        picture_free(test_match_picture(m, 0.05f));
    }
    assert_true(test_match_hash(m) == hash);
}

static int count_particles(match *m) {
    int count = 0;
    assert_ok(m->world, ergo_world_count_particles(m->world, &count));
    return count;
}

static void at_full_density_a_kill_makes_2400_particles_and_a_hole_20000(void **state) {
    (void)state;
    match *m = test_match("classic-arena", setup, (match_options){.particles = 1, .no_grid = true});
    game *g = &m->game;
    show_effect(g, &(effect){EFFECT_EXPLOSION, {500, 500}, .strength = 1});
    test_holds(m, (controls){0}, 20);
    assert_in_range(count_particles(m), 20 * 120, 20 * 120 + 20); // with what is left of its debris
    g->player.invulnerable_ticks = 1000;
    hole_spawn(g, &hole_model, (vec){300, 200})->body_pull = 0;
    for (int tick = 0; tick < 230; tick++) {
        g->enemy_count = 0;
        g->hole_count = 1;
        test_holds(m, (controls){0}, 1);
        assert_true(tick < 200 || count_particles(m) >= 20000);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MATCH_TEST(the_bot_scores_and_outlives_a_still_ship),
        MATCH_TEST(a_shot_has_radius_8_and_does_one_damage),
        MATCH_TEST(the_hash_depends_on_the_seed_and_the_controls_alone),
        MATCH_TEST(at_full_density_a_kill_makes_2400_particles_and_a_hole_20000),
    };
    return RUN_GL_TESTS(tests);
}
