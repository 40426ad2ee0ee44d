// Grazing raises the multiplier, which multiplies kills and harvested bullets. A death halves it.
#include "rules/vertical/vertical.h"

enum {
    GRAZES_A_STEP = 30,
    MOST_MULTIPLIER = 10,
    BULLET_POINTS = 2,
};

static void bank_grazes(game *g, int grazes) {
    int banked = vertical_of(g)->grazes_banked + grazes;
    int multiplier = g->score.multiplier + banked / GRAZES_A_STEP;
    bool full = multiplier >= MOST_MULTIPLIER;
    g->score.multiplier = full ? MOST_MULTIPLIER : multiplier;
    vertical_of(g)->grazes_banked = full ? 0 : banked % GRAZES_A_STEP;
    name_set(g->gauge.label, full ? "FULL MULTIPLIER" : "GRAZE TO MULTIPLY");
    g->gauge.share = full ? 1 : (float)vertical_of(g)->grazes_banked / GRAZES_A_STEP;
}

void vertical_score_tick(game *g, const ergo_events *events) {
    bank_grazes(g, events->players[0].grazes);
    for (int i = 0; i < events->region_count; i++)
        if (events->regions[i].effect == ERGO_SCORE)
            score_add(g, (int64_t)events->regions[i].bullets * BULLET_POINTS * g->score.multiplier);
}

void vertical_score_death(game *g) {
    g->score.multiplier = (g->score.multiplier + 1) / 2;
    vertical_of(g)->grazes_banked = 0;
}
