// The player's ship and the mark on what killed it. They are drawn last and alike in every mode, at
// the size that its look gives.
#pragma once

#include "look/look.h"

void paint_ship(painter *p, float size, bool show_hitbox);
void paint_killer(painter *p, const look *l);
