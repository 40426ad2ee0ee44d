// Moving, among black holes.
#define WITH_HOLES true
#define WITH_ENEMIES false

#include "bullets/hits/moving.glsl"
