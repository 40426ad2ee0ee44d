// Now and then a lance marks where the ship is, and a second later sends a jet through that spot.
#include "rules/waters/waters.h"

// With so little gravity it flies straight, yet a hole still swallows it.
static const struct {
    float speed, gravity;
    int strands, life_ticks;
    int ripple_ticks; // of its width
    float ripple_share;
} jet = {9, 1 / 16.0f, 7, 200, 12, 0.25f};

static const ergo_colour stripes[] = {ERGO_COLOUR_WHITE, ERGO_COLOUR_RED, ERGO_COLOUR_RED};

int lance_start(game *g, const lance *model) {
    for (int i = 0; i < MAX_LANCES; i++) {
        lance *l = &g->waters.lances[i];
        if (l->source.in_use)
            continue;
        *l = *model;
        l->source.in_use = true;
        l->age_ticks = -l->rest_ticks;
        return i + 1;
    }
    return 0;
}

void lances_rest(game *g) {
    for (lance *l = g->waters.lances; l < g->waters.lances + MAX_LANCES; l++)
        l->age_ticks = -l->rest_ticks;
}

// Each row is two staggered halves, so that the jet is as solid along as it is across.
static void fire_row(game *g, const lance *l, int row) {
    vec from = l->source.position;
    float angle_turns = vec_turns(vec_sub(l->target, from));
    float spread_turns = LANCE_WIDTH * TURNS_IN_A_RADIAN / LANCE_APEX;
    float swell = 1 - jet.ripple_share * (float)(row % jet.ripple_ticks) / (float)jet.ripple_ticks;
    vec apex = vec_add(from, vec_polar(angle_turns, l->source.distance - LANCE_APEX));
    ergo_bullet drop = {
        .position = vec_within_reach(apex),
        .angle_turns = angle_turns,
        .speed = jet.speed,
        .gravity = jet.gravity,
        .lifetime_ticks = jet.life_ticks,
        .style = l->source.style,
        .scale = l->source.scale,
        .colour = stripes[row % jet.ripple_ticks * LENGTH_OF(stripes) / jet.ripple_ticks],
    };
    for (int half = 0; half < 2; half++)
        order_volley(g, &(ergo_volley){.bullet = drop,
                                       .shape = ERGO_FAN,
                                       .count = jet.strands + half,
                                       .spread_turns = spread_turns * swell,
                                       .radius = LANCE_APEX + jet.speed * (float)half / 2});
}

static void advance(game *g, lance *l) {
    if (++l->age_ticks == 0) {
        l->target = g->player.position;
        sound_variant(g, CUE_WARNING, 1, l->target, 1);
    }
    int row = l->age_ticks - LANCE_WARNING_TICKS;
    if (row == LANCE_JET_TICKS)
        l->age_ticks = -l->rest_ticks;
    else if (row >= 0)
        fire_row(g, l, row);
}

void lances_advance(game *g) {
    for (lance *l = g->waters.lances; l < g->waters.lances + MAX_LANCES; l++) {
        if (!l->source.in_use)
            continue;
        outlet_follow(g, &l->source);
        if (waters_flowing(g) && player_present(g))
            advance(g, l);
    }
}

const lance *lance_aiming(const game *g, uint32_t body_id) {
    for (const lance *l = g->waters.lances; l < g->waters.lances + MAX_LANCES; l++)
        if (l->source.in_use && l->source.body_id == body_id && l->age_ticks >= 0)
            return l;
    return NULL;
}
