// Horizon: one boss, among black holes that bend its rivers of bullets.
#include "rules/rule_set.h"
#include "rules/horizon/horizon.h"

// Under 3.5 pixels the engine splats a bullet, which is far cheaper than a quad.
static const mode_style styles[] = {
    {STYLE_DROP,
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

// After a death the rivers stay dry for this long, and show their courses before they run again.
static const int dry_ticks = 150;
static const vec havens[] = {{960, 960}, {560, 940}, {1360, 940}};
static const float haven_clearance = 260;

static const char *setup_fault(const game_setup *setup) {
    if (setup->practice_stage > HORIZON_PHASES || setup->practice_phase > 0)
        return "Horizon is practised by the number of a phase alone, from 1 to 5";
    return setup->foreign_count ? "Horizon has no boss rush" : NULL;
}

static void start(game *g) {
    name_set(g->gauge.label, "SHIELD");
    g->gauge.share = horizon_of(g)->shield.energy = 1;
    fight_start(g);
}

// The usual start, unless a hole or the boss is near it.
static vec haven(const game *g) {
    vec best = havens[0];
    for (int i = 1; i < LENGTH_OF(havens) && fight_clearance(g, best) < haven_clearance; i++)
        if (fight_clearance(g, havens[i]) > fight_clearance(g, best))
            best = havens[i];
    return best;
}

static void advance(game *g) {
    fight_advance(g);
    if (g->player.teleported && g->player.deaths > 0)
        g->player.position = g->player.last_position = haven(g);
    shield_advance(g);
    lance_advance(g);
    star_advance(g);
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

static void player_died(game *g) {
    horizon_of(g)->shield.charge = 0;
    shield_refill(g, 1);
    fight_hold_rivers(g, dry_ticks);
}

static void react(game *g, const ergo_events *events) {
    shield_react(g, events);
    fight_react(g);
}

const rule_set rivers_rules = {
    .world = {.field_size = {1920, 1080},
              .margin = 700,
              .bullet_capacity = 120000,
              .script_capacity = 1},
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
               .aims = true},
    .score = {.graze_points = 10, .bullet_points = 2},
    .setup_fault = setup_fault,
    .start = start,
    .advance = advance,
    .shoot = shoot,
    .bomb = bomb,
    .player_died = player_died,
    .react = react,
    .bot_sense = horizon_bot_sense,
    .bot_choose = horizon_bot_choose,
};
