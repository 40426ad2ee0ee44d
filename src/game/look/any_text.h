// Text that may hold any script, such as a file's name. What the built-in font lacks comes from a
// font of the system, which is loaded when the first such character is drawn.
#pragma once

#include <ergo/draw.h>

ergo_code any_text_draw(ergo_world *world, const ergo_text *text);
