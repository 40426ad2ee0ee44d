// Turns what the player does into a tick's controls. The pointer, a stick or the aiming keys aim,
// whichever was used last, and the last two also fire.
#pragma once

#include "loop/input.h"
#include "rules/controls.h"
#include "rules/state.h"

#include <ergo/draw.h>

// Zeroed, it is ready.
typedef struct {
    vec pointer;
    bool pointer_known;
    bool pointer_rests; // a stick or a key has aimed since it last moved
    bool keys_aim;      // in the last tick
    bool aimed;         // by any means, in the last tick
} pilot;

// `target` is the pointer's place in the field.
controls pilot_controls(pilot *p, const input *in, const player *ship, vec target, bool autofire);

// The same, with the pointer placed by the last frame's view, which is zeroed before the first.
controls pilot_fly(pilot *p, const input *in, const player *ship, const ergo_world *world,
                   const ergo_view *view, bool autofire);
