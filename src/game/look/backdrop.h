// Draws what lies behind a game: layers of stars, clouds, drifting figures and pictures. A layer's
// depth says how much of the scenery's travel, and of the ship's own moves, it shows. All of it is
// dim and small or soft, so that none can be taken for a bullet.
#pragma once

#include "look/paint.h"
#include "look/vista.h"

void paint_backdrop(painter *p, const vista *v);
