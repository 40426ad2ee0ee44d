// The shield turns the bullets that it touches into score and into charge, which powers the guns.
// It recharges slowly by itself, and quickly beside a black hole or a river.
#include "rules/horizon/horizon.h"

// Shares of the meter in a tick.
static const struct {
    float idle, ergosphere, grazing;
} recharge = {1 / 900.0f, 1 / 150.0f, 1 / 200.0f};

// Raising it costs a little, or tapping would stretch the meter for ever.
static const float raising_cost = 0.03f, least_after_spent = 0.25f;

// Bullets count at the density of the easiest rivers.
static const struct {
    float carved, grazed, lost_a_tick;
} charging = {1 / 1700.0f, 1 / 1400.0f, 1 / 1300.0f};

static const float broken_ring_radius = 110;

const hole *shield_charger(const game *g) {
    for (const hole *h = g->holes; h < g->holes + g->hole_count; h++)
        if (h->fade_ticks == 0 &&
            vec_distance(h->position, g->player.position) < h->radius + ERGOSPHERE_DEPTH)
            return h;
    return NULL;
}

void shield_refill(game *g, float energy) {
    horizon_shield *s = &horizon_of(g)->shield;
    s->energy = lesser(s->energy + energy, 1);
    s->spent = s->spent && s->energy < least_after_spent;
}

static void drain(game *g, float energy) {
    horizon_shield *s = &horizon_of(g)->shield;
    s->energy = greater(s->energy - energy, 0);
    s->spent = s->energy == 0;
    if (s->spent) {
        show_ring(g, g->player.position, broken_ring_radius, ERGO_COLOUR_RED);
        sound_variant(g, CUE_SHIELD, 1, g->player.position, 1);
    }
}

void shield_advance(game *g) {
    horizon_shield *s = &horizon_of(g)->shield;
    if (g->player.status != PLAYER_ALIVE || !(g->player.buttons & BUTTON_FOCUS) || s->spent) {
        region_stop(g, &s->region);
        shield_refill(g, shield_charger(g) ? recharge.ergosphere : recharge.idle);
    } else if (s->region) {
        region_move(g, s->region, g->player.position);
        drain(g, 1 / (float)horizon_level_of(g)->shield_ticks);
    } else {
        s->region = region_start(g, &(ergo_region_desc){.position = g->player.position,
                                                        .radius = SHIELD_RADIUS,
                                                        .effect = ERGO_SCORE,
                                                        .hidden = true});
        sound_cue(g, CUE_SHIELD, g->player.position, 1);
        drain(g, raising_cost);
    }
}

void shield_react(game *g, const ergo_events *events) {
    horizon_shield *s = &horizon_of(g)->shield;
    int carved = s->region ? g->region_bullets[s->region - 1] : 0;
    int grazed = events->players[0].grazes;
    if (grazed > 0 && !s->region)
        shield_refill(g, recharge.grazing);

    float gain = charging.carved * (float)carved + charging.grazed * (float)grazed;
    float loss = horizon_flowing(g) ? charging.lost_a_tick : 0;
    s->charge = clamped(s->charge + gain / horizon_level_of(g)->density - loss, 0, 1);
    g->score.multiplier = 1 + (int)lesser(s->charge * MAX_POWER, MAX_POWER - 1);
    // The shared rules have scored each of them once.
    score_add(g, (int64_t)carved * g->score_rules.bullet_points * (g->score.multiplier - 1));
    g->gauge.share = s->energy;
}
