// Draws one copy of one mark of a look, in its place. For figure.c.
#pragma once

#include "look/figure.h"

typedef struct {
    vec origin, x, y; // where the mark's origin and axes go
} placing;

vec placing_point(const placing *at, vec local);
void paint_stroke(painter *p, sketchbook *source, const mark *m, const placing *at,
                  const dress *with);
