// The night sky behind the title's cards, in a world that holds nothing else.
#pragma once

#include "loop/app.h"

ergo_world *sky_create(const app *shared, ergo_error *error);

// Covers the whole frame, and leaves what is queued for the HUD.
ergo_code sky_draw(ergo_world *world, ergo_view view, float ticks);
