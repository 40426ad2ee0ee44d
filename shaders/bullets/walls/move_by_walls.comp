// Moving, among walls and anything else.
#define WITH_HOLES true
#define WITH_ENEMIES true
#define WITH_SHAPES true

#include "bullets/hits/moving.glsl"
