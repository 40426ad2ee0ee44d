// The system's default sound device, through SDL. It renders a mixer on a thread of its own.
#pragma once

#include "sound/mixer.h"

typedef struct {
    uint32_t device; // 0 when closed
} output;

// Prints nothing.
bool output_open(output *o, mixer *source);
void output_close(output *o);
bool output_is_connected(const output *o);
