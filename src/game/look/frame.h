// The edge of the field. An upright one leaves most of a window free, so it gets a whole frame.
#pragma once

#include "look/paint.h"

void paint_frame(painter *p);
