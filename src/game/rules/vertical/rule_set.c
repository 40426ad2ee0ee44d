#include "rules/rule_set.h"
#include "rules/vertical/vertical.h"

// Slimmer than the usual shot and with no flare, so that the eye stays on hostile bullets.
static const mode_style styles[] = {
    {ERGO_STYLE_BOLT, {.row = ERGO_STYLE_BOLT - 1, .size = 22, .radius = 7, .no_flare = true}},
    {0},
};

const rule_set vertical_rules = {
    .world = {.field_size = {480, 640}, .particle_capacity = 300000},
    .styles = styles,
    .player = {.start = {240, 560},
               .speed = 4.5f,
               .focus_speed = 2,
               .radius = 2,
               .graze_radius = 20,
               .wall_margin = 10,
               .lives = 4,
               .bombs = 3,
               .reload_ticks = 6,
               .grace_ticks = 10,
               .respawn_ticks = 50,
               .invulnerable_ticks = 180,
               .bomb_ticks = 130,
               .restocks = true},
    .score = {.first_life = 100000, .graze_points = 10, .life_points = 1000},
    .has_rush = true,
    .start = campaign_start,
    .advance = campaign_advance,
    .shoot = vertical_shoot,
    .bomb = vertical_bomb,
    .player_died = vertical_score_death,
    .react = vertical_score_tick,
    .bot_sense = vertical_bot_sense,
    .bot_choose = vertical_bot_choose,
};
