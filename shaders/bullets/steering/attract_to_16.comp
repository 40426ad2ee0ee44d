// Attracting, to 16 black holes at most.
#define MOST_HOLES 16

#include "bullets/steering/attracting.glsl"
