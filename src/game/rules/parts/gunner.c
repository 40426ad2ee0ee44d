// The one enemy that several modes share.
#include "rules/parts/parts.h"

enum {
    GUNNER_FRAMES = 3,
    GUNNER_FRAME_TICKS = 6,
    GUNNER_DESCENT_TICKS = 60,
    GUNNER_LAST_TICK = 540,
};

const enemy gunner_model = {
    .half_size = {16, 16},
    .health = 20,
    .points = 100,
    .colour = ERGO_COLOUR_RED,
    .movement = {MOVE_HOVER, .rate = 2, .ticks = GUNNER_DESCENT_TICKS,
                 .until_tick = GUNNER_LAST_TICK},
    .gun = {GUN_VOLLEY, .style = ERGO_STYLE_ORB, .colour = ERGO_COLOUR_RED,
            .from_tick = GUNNER_DESCENT_TICKS + 1, .until_tick = GUNNER_LAST_TICK,
            .interval_ticks = 24, .count = 1, .speed = 2.5f, .aimed = true},
};

int gunner_frame(const enemy *e) {
    return e->age_ticks / GUNNER_FRAME_TICKS % GUNNER_FRAMES;
}
