// A panel in the bottom right corner with a slider for each of a file's parameters.
#pragma once

#include "loop/input.h"
#include "ui/panel.h"

#include <cJSON.h>

typedef struct {
    ergo_parameter items[ERGO_MAX_NAMED_PARAMETERS];
    int count;
    int held;        // one more than the slider that the pointer holds, or 0
    int chosen;      // the one that the keys move
    float lift;      // as a panel's
    panel_area area; // in the last frame
} sliders;

// Gives a range round its value to each that has none. Call it after filling in `items`.
void sliders_fill_ranges(sliders *s);

// Once a tick. Returns the one that the pointer or a key has moved to a new value, or -1. It is
// for the caller to accept `*value` into `items`.
int sliders_follow(sliders *s, const input *in, double *value);

ergo_code sliders_draw(sliders *s, ergo_world *world, const ergo_view *view);

// Adds "parameters": each value by its name.
void sliders_report(const sliders *s, cJSON *json);
