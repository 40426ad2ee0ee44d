// Arena at its busiest, at the density of a GPU, can be read and is safe to watch.
#include "game/match/legibility.h"
#include "game/rules/arena_kinds.h"
#include "support/flashes.h"

#include <string.h>

static const game_setup setup = {.seed = 1, .difficulty = 3};

// The ship cannot die, and stands among two holes, bullets and a crowd.
static match *melee(void) {
    match *m = test_match("classic-arena", setup, (match_options){.particles = 1});
    game *g = &m->game;
    g->player.invulnerable_ticks = ERGO_MAX_TICKS;
    g->campaign.swarm.wave = 12;
    hole_spawn(g, &hole_model, (vec){650, 400})->health = 1000;
    hole_spawn(g, &hole_model, (vec){1300, 700})->health = 1000;
    for (int i = 0; i < 150; i++)
        arena_spawn(g, (arena_kind)(i % ARENA_SPLINTER), swarm_safe_point(g, 40))->fade_ticks =
            i / 4;
    return m;
}

static void bullets_and_the_ship_stand_out_from_explosions(void **state) {
    (void)state;
    match *m = melee();
    game *g = &m->game;
    test_bot_plays(m, 70);
    for (int ring = 1; ring <= 8; ring++)
        order_volley(g, &(ergo_volley){.bullet = {.position = g->player.position,
                                                  .speed = 0.1f,
                                                  .colour = ring % 4 ? ring + 3 : ERGO_COLOUR_RED},
                                       .count = 6 * ring,
                                       .radius = 60 * (float)ring});
    enemy_end_all(g, FATE_DESTROYED, 0);
    show_effect(g, &(effect){EFFECT_PLAYER_DEATH, .position = g->player.position});
    for (int frame = 0; frame < 3; frame++) {
        test_holds(m, (controls){0}, 6);
        legibility seen = legibility_measure(m, 0.5f, UINT64_MAX);
        print_message("%d bullets, worst %.1f:1; ship %.1f:1\n", seen.bullets, seen.worst_contrast,
                      seen.ship_contrast);
        assert_true(seen.bullets > 150);
        assert_true(seen.worst_contrast >= 3);
        assert_true(seen.ship_contrast >= 3);
    }
}

static void hostile_bullets_differ_from_shots_in_greyscale(void **state) {
    (void)state;
    match *m = test_match("classic-arena", setup, (match_options){.no_grid = true});
    const ergo_bullet shot = {.side = ERGO_FRIENDLY, .colour = ERGO_COLOUR_YELLOW};
    const ergo_colour colours[] = {ERGO_COLOUR_RED, ERGO_COLOUR_ORANGE, ERGO_COLOUR_MAGENTA,
                                   ERGO_COLOUR_PINK};
    assert_true(legibility_grey_difference(m, shot, shot) < 0.02);
    for (int i = 0; i < LENGTH_OF(colours); i++) {
        double difference =
            legibility_grey_difference(m, shot, (ergo_bullet){.colour = colours[i]});
        print_message("difference %.2f\n", difference);
        assert_true(difference > 0.25);
    }
}

static void no_fifth_of_the_screen_flashes_over_three_times_a_second(void **state) {
    (void)state;
    match *m = melee();
    m->desc.options.no_effects = true;
    test_bot_plays(m, 40);
    m->desc.options.no_effects = false;
    double share = legibility_flashing_share(m, 150); // a bomb, and all of its aftermath
    print_message("%d kills and %d bombs; %.1f%% flashed\n", m->game.score.kills,
                  m->game.player.bombs_used, 100 * share);
    assert_true(m->game.score.kills > 10 && m->game.player.bombs_used > 0);
    assert_true(share < 0.2);
}

static void the_meter_tells_four_flashes_a_second_from_three(void **state) {
    (void)state;
    for (int period = 15; period <= 20; period += 5) {
        flash_meter meter = {0};
        unsigned char bytes[4 * 3] = {0};
        for (int tick = 0; tick < 120; tick++) {
            memset(bytes, tick % period < 7 ? 120 : 0, 3);
            flash_meter_add(&meter, (picture){2, 2, bytes});
        }
        assert_near(flash_meter_finish(&meter), period == 15 ? 0.25 : 0, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MATCH_TEST(bullets_and_the_ship_stand_out_from_explosions),
        MATCH_TEST(hostile_bullets_differ_from_shots_in_greyscale),
        MATCH_TEST(no_fifth_of_the_screen_flashes_over_three_times_a_second),
        MATCH_TEST(the_meter_tells_four_flashes_a_second_from_three),
    };
    return RUN_GL_TESTS(tests);
}
