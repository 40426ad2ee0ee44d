#include "rules/rule_set.h"
#include "rules/twin_stick/twin_stick.h"

// The built-in orb is made for a field a third as wide.
static const mode_style styles[] = {
    {ERGO_STYLE_ORB, {.row = 0, .size = 26, .radius = 7}},
    {0},
};

static void player_died(game *g) {
    enemy_end_all(g, FATE_DESTROYED, TRAIT_LASTING);
    for (int i = 0; i < g->hole_count; i++)
        g->holes[i].gone |= g->holes[i].wild;
    order_cancel_side(g, ERGO_FRIENDLY);
    region_stop_timed(g);
    g->campaign.swarm.trickle_ticks = 0;
    swarm_restart_wave(g);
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
    .start = campaign_start,
    .advance = campaign_advance,
    .hole_died = wild_hole_died,
    .player_died = player_died,
    .bot_sense = twin_stick_bot_sense,
    .bot_choose = twin_stick_bot_choose,
};
