// Moving, among enemies and black holes.
#define WITH_HOLES true
#define WITH_ENEMIES true

#include "bullets/hits/moving.glsl"
