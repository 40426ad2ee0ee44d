// What the rivers' rule set has to show. The engine draws the rivers and the holes; these add the
// shield, the star, and the warnings that rules/horizon/flow.h foretells.
#pragma once

#include "look/paint.h"
#include "rules/horizon/horizon.h"

// The ergospheres, the star and the shield.
void paint_shelter(painter *p);

// The courses of rivers that are about to run, and the line of the lance.
void paint_warnings(painter *p);
