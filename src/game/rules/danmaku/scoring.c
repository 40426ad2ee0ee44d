// Grazing raises the multiplier, which multiplies kills and harvested bullets. A death halves it.
#include "rules/danmaku/danmaku.h"

enum {
    GRAZES_A_STEP = 30,
    MOST_MULTIPLIER = 10,
    BULLET_POINTS = 2,
    HARVEST_TICKS = 36,
};

static const ergo_rgba harvest_colour = {0.3f, 0.17f, 0.03f, 0.5f};

void danmaku_harvest(game *g, vec centre, float reach) {
    float growth = reach / HARVEST_TICKS;
    region_start(g, &(ergo_region_desc){
                        .position = centre,
                        .radius = growth,
                        .growth = growth,
                        .duration_ticks = HARVEST_TICKS,
                        .effect = ERGO_SCORE,
                        .colour = harvest_colour,
                    });
}

static void bank_grazes(game *g, int grazes) {
    int banked = danmaku_of(g)->grazes_banked + grazes;
    int multiplier = g->score.multiplier + banked / GRAZES_A_STEP;
    bool full = multiplier >= MOST_MULTIPLIER;
    g->score.multiplier = full ? MOST_MULTIPLIER : multiplier;
    danmaku_of(g)->grazes_banked = full ? 0 : banked % GRAZES_A_STEP;
    name_set(g->gauge.label, full ? "FULL MULTIPLIER" : "GRAZE TO MULTIPLY");
    g->gauge.share = full ? 1 : (float)danmaku_of(g)->grazes_banked / GRAZES_A_STEP;
}

void danmaku_score_tick(game *g, const ergo_events *events) {
    bank_grazes(g, events->players[0].grazes);
    for (int i = 0; i < events->region_count; i++)
        if (events->regions[i].effect == ERGO_SCORE)
            score_add(g, (int64_t)events->regions[i].bullets * BULLET_POINTS * g->score.multiplier);
}

void danmaku_score_death(game *g) {
    g->score.multiplier = (g->score.multiplier + 1) / 2;
    danmaku_of(g)->grazes_banked = 0;
}
