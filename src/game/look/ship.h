// The player's ship and the mark on what killed it. Both lie over the bullets.
#pragma once

#include "look/paint.h"

void paint_ship(painter *p, bool show_hitbox);
void paint_killer(painter *p);
