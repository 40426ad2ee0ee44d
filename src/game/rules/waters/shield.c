// The shield turns the bullets that it touches into score and into charge, which a rule set
// may reward. It recharges slowly by itself, and quickly beside a black hole or a river.
#include "rules/waters/waters.h"

// Shares of the meter in a tick.
static const struct {
    float idle, ergosphere, grazing;
} recharge = {1 / 900.0f, 1 / 150.0f, 1 / 200.0f};

// Raising it costs a little, or tapping would stretch the meter for ever.
static const float raising_cost = 0.03f, least_after_spent = 0.25f;

// For each bullet, at a density of 1.
static const struct {
    float carved, grazed, lost_a_tick;
} charging = {1 / 1700.0f, 1 / 1400.0f, 1 / 1300.0f};

static const float broken_ring_radius = 110;

void shield_equip(game *g, int full_ticks) {
    shield *s = &g->waters.shield;
    s->energy = s->full_ticks > 0 ? s->energy : 1;
    s->full_ticks = full_ticks;
    s->density = 1;
    name_set(g->gauge.label, full_ticks > 0 ? "SHIELD" : "");
    g->gauge.share = s->energy;
}

const hole *shield_charger(const game *g) {
    for (const hole *h = g->holes; h < g->holes + g->hole_count; h++)
        if (hole_is_open(h) && !h->harmless &&
            vec_distance(h->position, g->player.position) < h->radius + ERGOSPHERE_DEPTH)
            return h;
    return NULL;
}

void shield_refill(game *g, float energy) {
    shield *s = &g->waters.shield;
    s->energy = lesser(s->energy + energy, 1);
    s->spent = s->spent && s->energy < least_after_spent;
}

static void drain(game *g, float energy) {
    shield *s = &g->waters.shield;
    s->energy = greater(s->energy - energy, 0);
    s->spent = s->energy == 0;
    if (s->spent) {
        show_ring(g, g->player.position, broken_ring_radius, ERGO_COLOUR_RED);
        sound_variant(g, CUE_SHIELD, 1, g->player.position, 1);
    }
}

void shield_advance(game *g) {
    shield *s = &g->waters.shield;
    if (s->full_ticks == 0) {
        region_stop(g, &s->region);
    } else if (g->player.status != PLAYER_ALIVE || !(g->player.buttons & BUTTON_FOCUS) ||
               s->spent) {
        region_stop(g, &s->region);
        shield_refill(g, shield_charger(g) ? recharge.ergosphere : recharge.idle);
    } else if (s->region) {
        region_move(g, s->region, g->player.position);
        drain(g, 1 / (float)s->full_ticks);
    } else {
        s->region = region_start(g, &(ergo_region_desc){.position = g->player.position,
                                                        .radius = SHIELD_RADIUS,
                                                        .effect = ERGO_SCORE,
                                                        .hidden = true});
        sound_cue(g, CUE_SHIELD, g->player.position, 1);
        drain(g, raising_cost);
    }
}

int shield_carved(const game *g) {
    int region = g->waters.shield.region;
    return region ? g->region_bullets[region - 1] : 0;
}

void shield_react(game *g, const ergo_events *events) {
    shield *s = &g->waters.shield;
    if (s->full_ticks == 0)
        return;
    int carved = shield_carved(g);
    int grazed = events->players[0].grazes;
    if (grazed > 0 && !s->region)
        shield_refill(g, recharge.grazing);

    float gain = charging.carved * (float)carved + charging.grazed * (float)grazed;
    float loss = waters_flowing(g) ? charging.lost_a_tick : 0;
    s->charge = clamped(s->charge + gain / s->density - loss, 0, 1);
    g->gauge.share = s->energy;
}
