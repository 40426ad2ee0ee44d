// Moving, with nothing about but players.
#define WITH_HOLES false
#define WITH_ENEMIES false

#include "bullets/hits/moving.glsl"
