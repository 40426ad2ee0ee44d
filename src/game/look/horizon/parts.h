// The parts of Horizon's look. The engine draws the rivers and the holes; these add the boss, and
// the warnings that rules/horizon/flow.h foretells.
#pragma once

#include "look/look.h"
#include "rules/horizon/horizon.h"

void paint_charybdis(painter *p, const enemy *e, vec position, ink with);

// The courses of rivers that are about to run, and the line of the lance.
void paint_warnings(painter *p);
