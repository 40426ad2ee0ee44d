// What rules/waters has to show, in any game. The engine draws the rivers and the holes; these add
// the shield, the prize, and warnings of what is about to flow.
#pragma once

#include "look/paint.h"
#include "rules/waters/waters.h"

// The ergospheres, the prize and the shield.
void paint_shelter(painter *p);

// The courses of rivers that are about to run, and the lines of lances.
void paint_warnings(painter *p);
