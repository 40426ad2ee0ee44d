// Moving, among tiles and players alone.
#define WITH_HOLES false
#define WITH_ENEMIES false
#define WITH_SHAPES false

#include "bullets/hits/moving.glsl"
