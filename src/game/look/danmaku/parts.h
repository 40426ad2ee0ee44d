// The parts of Danmaku's look, back to front: a backdrop that scrolls by the rules' `travel`, the
// frame round the field, and the foes, of which a boss is the largest.
#pragma once

#include "look/look.h"
#include "rules/vertical/vertical.h"

// How far the scenery has scrolled at this frame.
enum {
    BODY_GUNNER,
    BODY_MOTH,
    BODY_ROTOR,
    BODY_LANCER,
    BODY_CARRIER,
    BODY_BOSS
};

static inline float danmaku_travel(const painter *p) {
    return p->game->campaign.travel - p->lag * p->game->campaign.pace;
}

void danmaku_paint_backdrop(painter *p);
void danmaku_paint_frame(painter *p);
void danmaku_paint_foe(painter *p, const enemy *e, vec position, ink with);
void danmaku_paint_boss(painter *p, const enemy *e, vec position, ink with);
