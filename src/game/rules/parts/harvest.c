#include "rules/parts/parts.h"

enum {
    HARVEST_TICKS = 36
};

static const ergo_rgba harvest_colour = {0.3f, 0.17f, 0.03f, 0.5f};

void score_harvest(game *g, vec centre, float reach) {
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
