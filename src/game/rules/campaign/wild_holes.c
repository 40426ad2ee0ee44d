// Wild holes open by chance, and grow with each enemy that they swallow, until they burst into
// motes. One that is shot first takes the enemies round it along.
#include "rules/campaign/campaign.h"

static const struct {
    float odds, margin;
    int fade_ticks;
} arrival = {600, 120, 45};

static const struct { float radius_a_meal, easing, glow_a_meal; } growth = {1.8f, 0.12f, 0.06f};

static const struct {
    int motes;
    float mote_distance, mote_speed, reach;
} burst = {14, 60, 22, 520};

static const struct {
    float growth, growth_a_meal;
    int ticks;
} collapse = {9, 0.8f, 18};

static const struct {
    float explosions, ripple_strength, shake;
    int stop_ticks;
} bang = {4, 32, 8, 3};

static void show_bang(game *g, const hole *h, float reach, ergo_colour colour) {
    show_explosion(g, h->position, colour, bang.explosions);
    show_ring(g, h->position, reach, colour);
    show_ripple(g, h->position, reach, bang.ripple_strength);
    show_shake(g, bang.shake);
    show_hit_stop(g, bang.stop_ticks);
    sound_cue(g, CUE_HOLE_BURST, h->position, 1);
}

static void burst_open(game *g, hole *h) {
    h->gone = true;
    show_bang(g, h, burst.reach, ERGO_COLOUR_TEAL);
    const script_call *kind = &g->campaign.swarm.mote;
    for (int i = 0; kind->what.kind && i < burst.motes; i++) {
        vec outward = vec_polar((float)i / (float)burst.motes, 1);
        enemy *mote =
            recruit_spawn(g, kind, vec_step(h->position, outward, burst.mote_distance), ROLE_STAGE);
        if (mote)
            mote->velocity = vec_scale(outward, burst.mote_speed);
    }
}

void wild_hole_died(game *g, hole *h) {
    float speed = collapse.growth + collapse.growth_a_meal * (float)h->meals;
    show_bang(g, h, 2 * speed * (float)collapse.ticks, h->colour);
    region_start(g, &(ergo_region_desc){
                        .position = h->position,
                        .radius = h->radius,
                        .growth = speed,
                        .duration_ticks = collapse.ticks,
                        .effect = ERGO_SCORE,
                        .filter.accept = ERGO_ACCEPT_ENEMIES,
                        .colour = {1, 0.2f, 0.9f, 1},
                    });
}

void wild_holes_close(game *g) {
    for (hole *h = g->holes; h < g->holes + g->hole_count; h++)
        if (h->wild && !h->gone)
            hole_close(g, h);
}

void wild_holes_advance(game *g) {
    for (hole *h = g->holes; h < g->holes + g->hole_count; h++) {
        if (!h->wild)
            continue;
        float meals = (float)h->meals;
        h->radius =
            mixed(h->radius, hole_model.radius + growth.radius_a_meal * meals, growth.easing);
        h->glow = hole_model.glow + growth.glow_a_meal * meals;
        if (h->meals >= MEALS_TO_BURST)
            burst_open(g, h);
    }
    if (g->hole_count < g->campaign.swarm.most_holes && random_chance(g, 1 / arrival.odds)) {
        hole model = hole_model;
        model.fade_ticks = arrival.fade_ticks;
        hole_spawn(g, &model, swarm_safe_point(g, arrival.margin));
    }
}
