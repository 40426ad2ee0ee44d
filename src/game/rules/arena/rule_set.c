#include "rules/rule_set.h"
#include "rules/arena/arena.h"

static const struct { float first_odds, odds_a_tick, last_odds; } trickle = {90, 0.005f, 30};

static const float spawn_margin = 30;

// The built-in orb is made for a field a third as wide.
static const mode_style styles[] = {
    {ERGO_STYLE_ORB, {.row = 0, .size = 26, .radius = 7}},
    {0},
};

float arena_spawn_odds(const game *g) {
    return greater(trickle.first_odds - trickle.odds_a_tick * (float)arena_of(g)->spawn_ticks,
                   trickle.last_odds);
}

static void advance(game *g) {
    if (!player_present(g))
        return;
    for (arena_kind kind = ARENA_SEEKER; kind <= ARENA_WANDERER; kind++)
        if (random_chance(g, 1 / arena_spawn_odds(g)))
            arena_spawn(g, kind, arena_safe_point(g, spawn_margin));
    arena_of(g)->spawn_ticks++;
    arena_advance_holes(g);
    arena_advance_waves(g);
}

static void player_died(game *g) {
    enemy_end_all(g, FATE_DESTROYED);
    for (int i = 0; i < g->hole_count; i++)
        g->holes[i].gone = true;
    order_cancel_side(g, ERGO_FRIENDLY);
    region_stop_all(g);
    arena_of(g)->spawn_ticks = 0;
    arena_restart_wave(g);
}

const rule_set twin_stick_rules = {
    .world = {.field_size = {1920, 1080}, .bullet_capacity = 8192, .laser_capacity = 16},
    .styles = styles,
    .player = {.start = {960, 540},
               .speed = 8,
               .focus_speed = 4,
               .radius = 10,
               .wall_margin = 20,
               .lives = 4,
               .bombs = 3,
               .reload_ticks = 6,
               .respawn_ticks = 120,
               .bomb_ticks = 50,
               .aims = true},
    .score = {.max_multiplier = 20, .chain_ticks = 48, .first_life = 2000},
    .advance = advance,
    .steer = arena_steer,
    .enemy_killed = arena_enemy_killed,
    .hole_died = arena_hole_died,
    .player_died = player_died,
    .bot_sense = arena_bot_sense,
    .bot_choose = arena_bot_choose,
};
