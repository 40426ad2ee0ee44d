// Attracting, to 4 black holes at most.
#define MOST_HOLES 4

#include "bullets/steering/attracting.glsl"
