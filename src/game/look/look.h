// Draws a game from its state: its backdrop, each body in the look that it names, and whatever its
// mechanisms have to show. All that is kept between frames is which backdrop is fading, so a game
// that is rewound needs no more than drawing again.
#pragma once

#include "look/vista.h"
#include "rules/state.h"

typedef struct {
    ergo_world *world;
    struct wardrobe *art; // NULL in a world that draws nothing
    vista sky;            // as it was last drawn
    float sky_ticks;
} look_kit;

// Queues everything of the game that the engine does not draw itself.
ergo_code look_paint(look_kit *kit, const game *g, float lag, bool show_hitbox);
