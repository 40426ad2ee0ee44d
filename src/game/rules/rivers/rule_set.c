#include "rules/rule_set.h"
#include "rules/rivers/rivers.h"

// Under 3.5 pixels the engine splats a bullet, which is far cheaper than a quad.
static const mode_style styles[] = {
    {ERGO_STYLE_DISC,
     {.row = ERGO_STYLE_DISC - ERGO_STYLE_ORB, .size = 3.45f, .radius = 1.5f, .no_flare = true}},
    {ERGO_STYLE_BOLT, {.row = ERGO_STYLE_BOLT - ERGO_STYLE_ORB, .size = 24, .radius = 6}},
    {0},
};

// The shots fan out from a point behind the ship, so that they leave side by side.
static const struct { float muzzle, apex, gap; } guns = {26, 900, 9};
static const struct {
    float growth;
    int ticks;
} blast = {11, 42};

static const int usual_shield_ticks = 160;

static void start(game *g) {
    shield_equip(g, usual_shield_ticks);
    (g->plan->lone_duel ? lone_duel_start : campaign_start)(g);
}

static void advance(game *g) {
    (g->plan->lone_duel ? lone_duel_advance : campaign_advance)(g);
}

// One more shot for each step of power.
static void shoot(game *g) {
    int power = g->score.multiplier;
    vec apex = vec_sub(g->player.position, vec_polar(g->player.aim_turns, guns.apex - guns.muzzle));
    order_volley(
        g, &(ergo_volley){
               .bullet = {.position = apex,
                          .angle_turns = g->player.aim_turns,
                          .speed = SHOT_SPEED,
                          .lifetime_ticks = SHOT_TICKS,
                          .colour = power == MAX_POWER ? ERGO_COLOUR_YELLOW : ERGO_COLOUR_CYAN,
                          .damage = g->player_rules.shot_damage,
                          .side = ERGO_FRIENDLY},
               .shape = ERGO_FAN,
               .count = power + 1,
               .spread_turns = guns.gap * (float)power * TURNS_IN_A_RADIAN / guns.apex,
               .radius = guns.apex});
}

static void bomb(game *g) {
    player_blast(g, ERGO_SCORE, blast.growth, blast.ticks);
    shield_refill(g, 1);
}

static void react(game *g, const ergo_events *events) {
    (void)events;
    g->score.multiplier = 1 + (int)lesser(g->waters.shield.charge * MAX_POWER, MAX_POWER - 1);
    // The shared rules have scored each of them once.
    score_add(g,
              (int64_t)shield_carved(g) * g->score_rules.bullet_points * (g->score.multiplier - 1));
    if (g->plan->lone_duel)
        lone_duel_react(g);
}

const rule_set rivers_rules = {
    .world = {.field_size = {1920, 1080},
              .margin = 700,
              .bullet_capacity = 120000,
              .script_capacity = 8192},
    .styles = styles,
    .player = {.start = {960, 960},
               .speed = 7,
               .focus_speed = 5,
               .radius = 3,
               .graze_radius = 32,
               .wall_margin = 18,
               .lives = 4,
               .bombs = 2,
               .reload_ticks = 6,
               .grace_ticks = 10,
               .respawn_ticks = 60,
               .invulnerable_ticks = 180,
               .bomb_ticks = 90,
               .restocks = true,
               .seeks_haven = true,
               .aims = true},
    .lone_duel_fault = lone_duel_fault,
    .start = start,
    .advance = advance,
    .shoot = shoot,
    .bomb = bomb,
    .react = react,
    .bot_sense = rivers_bot_sense,
    .bot_choose = rivers_bot_choose,
};
