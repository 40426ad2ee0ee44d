// Figures that the looks of several modes share. Like paint.h, these lie under the looks and know
// none of them.
#pragma once

#include "look/paint.h"

void paint_gunner(painter *p, const enemy *e, vec position, ink with);
void paint_border(painter *p, ergo_rgba colour, float width);
