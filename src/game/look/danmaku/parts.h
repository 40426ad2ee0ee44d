// The parts of Danmaku's look.
#pragma once

#include "look/look.h"
#include "rules/danmaku/danmaku.h"

// How far the scenery has scrolled at this frame.
static inline float danmaku_travel(const painter *p) {
    return p->game->danmaku.travel - p->lag * p->game->danmaku.pace;
}

void danmaku_paint_backdrop(painter *p);
void danmaku_paint_frame(painter *p);
void danmaku_paint_foe(painter *p, const enemy *e, vec position, ink with);
void danmaku_paint_boss(painter *p, const enemy *e, vec position, ink with);
