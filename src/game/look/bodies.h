// Draws enemies in their looks, with what any of them may show: its arrival, a hit, and a boss's
// entry and death.
#pragma once

#include "look/figure.h"

// Of the field, against one 1,080 high. Lines, text and effects are sized by it.
float look_scale(const game *g);

// From its middle to its nose.
float look_ship_size(const game *g);

// As it stands at this frame.
figure enemy_figure(const painter *p, const enemy *e, vec position);

void paint_enemies(painter *p);
