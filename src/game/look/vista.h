// A backdrop as one frame sees it.
#pragma once

#include "rules/named.h"
#include "rules/vector.h"

#include <ergo/style.h>

typedef struct {
    named backdrop;
    ergo_colour colour;
    vec field_size;
    vec sway;           // of a layer at depth 1
    float travel, pace; // downward, at depth 1
    float opacity;      // of all but the stars
    float dimming;      // the share of their light that its layers give up
} vista;
