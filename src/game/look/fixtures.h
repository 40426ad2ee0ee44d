// What stands in the field besides bodies: walls, and the marks on black holes that eat.
#pragma once

#include "look/paint.h"

void paint_walls(painter *p);
void paint_appetites(painter *p);
