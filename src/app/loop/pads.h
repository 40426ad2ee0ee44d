// Gamepads, above whatever library reads them. Every pad that is plugged in works at once.
#pragma once

#include "loop/app.h"
#include "loop/input.h"

enum {
    MAX_PADS = 16
};

typedef struct {
    bool connected;
    uint32_t buttons;      // a bit for each, counted from KEYS_OF_PAD
    ergo_vec2 left, right; // the sticks: each axis from -1 to 1, with y downward
    float triggers[2];     // left and right, from 0 to 1
} pad_state;

// What was last reported.
typedef struct {
    uint32_t connected, buttons;
    uint64_t menu_direction; // the action that the left stick holds
} pad_memory;

// Once a frame.
void pads_report(pad_memory *last, const pad_state pads[MAX_PADS], input_latch *latch, app *a);
