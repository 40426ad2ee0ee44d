// The title's logo, drawn from strokes so that it is sharp at any size.
#pragma once

#include "ui/sign.h"

// The game's name in neon tubes, with a black hole for its O. `left` is the middle of its left end.
void logo_draw(sign *s, vec left, float width, float ticks);
