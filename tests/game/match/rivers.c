#include "game/match/rivers.h"

#include "game/match/legibility.h"

enum {
    WIDTH = 1920,
    HEIGHT = 1080,
    CHANNEL = 40, // a square this wide with no bullet in it is open water
    PARTICLE_TICKS = 90,
};

match *rivers_after(int phase, int difficulty, int ticks, bool drawn) {
    match *m = test_match("classic-horizon", (game_setup){1, difficulty, .practice_stage = phase},
                          (match_options){.particles = 1, .no_drawing = !drawn});
    game *g = &m->game;
    g->enemies[0].health = g->boss.max_health = 1000000;
    g->player.invulnerable_ticks = ERGO_MAX_TICKS;
    while (g->tick < PRELUDE_TICKS + ticks) {
        m->desc.options.no_effects = g->tick < PRELUDE_TICKS + ticks - PARTICLE_TICKS;
        test_bot_plays(m, 1);
    }
    return m;
}

// Returns whether the place is in the field and had not been marked.
static bool mark(bool *cells, int cell_size, double x, double y) {
    if (x < 0 || y < 0 || x >= WIDTH || y >= HEIGHT)
        return false;
    bool *cell = &cells[(int)y / cell_size * (WIDTH / cell_size) + (int)x / cell_size];
    bool fresh = !*cell;
    *cell = true;
    return fresh;
}

void rivers_check_bounds(match *m) {
    ergo_bullet_state *bullets = test_calloc((size_t)m->bullets + 1, sizeof *bullets);
    bool *pixels = test_calloc(WIDTH * HEIGHT, 1), *squares = test_calloc(WIDTH * HEIGHT, 1);
    int count = 0, hostile = 0, covered = 0, closed = 0;
    assert_ok(m->world, ergo_world_read_bullets(m->world, bullets, m->bullets, &count));
    for (const ergo_bullet_state *b = bullets; b < bullets + count; b++) {
        if (b->side != ERGO_HOSTILE)
            continue;
        hostile++;
        closed += mark(squares, CHANNEL, b->x, b->y);
        // Each counts as a whole square of 4 pixels, which is more than it draws.
        for (int y = 0; y < 4; y++)
            for (int x = 0; x < 4; x++)
                covered += mark(pixels, 1, b->x - 1.5 + x, b->y - 1.5 + y);
    }
    test_free(bullets);
    test_free(pixels);
    test_free(squares);
    double coverage = (double)covered / (WIDTH * HEIGHT);
    double open = 1 - (double)closed * CHANNEL * CHANNEL / (WIDTH * HEIGHT);
    print_message("%s, %s: %d bullets cover %.0f%%; %.0f%% is open\n", m->game.boss.phase_name,
                  m->game.plan->difficulties[m->game.setup.difficulty], hostile, 100 * coverage,
                  100 * open);
    assert_in_range(hostile, 20000, 100000);
    assert_true(coverage <= 1 / 3.0);
    assert_true(open >= 0.4);
    assert_int_equal(ergo_world_stats(m->world).dropped, 0);
}

void rivers_check_contrast(match *m) {
    game *g = &m->game;
    show_effect(g, &(effect){EFFECT_PLAYER_DEATH, .position = g->player.position});
    show_effect(g, &(effect){EFFECT_EXPLOSION, g->enemies[0].position, .colour = ERGO_COLOUR_ORANGE,
                             .strength = 2});
    test_bot_plays(m, 12);
    legibility seen = legibility_measure(m, 1, UINT64_MAX);
    print_message("%s: %d bullets, worst %.1f:1, %.2f%% below 3:1; ship %.1f:1\n",
                  g->boss.phase_name, seen.bullets, seen.worst_contrast, 100 * seen.share_below_3,
                  seen.ship_contrast);
    assert_true(seen.bullets > 5000);
    assert_true(seen.worst_contrast >= 3);
    assert_true(seen.ship_contrast >= 3);
}
