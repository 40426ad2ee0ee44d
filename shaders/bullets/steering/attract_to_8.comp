// Attracting, to 8 black holes at most.
#define MOST_HOLES 8

#include "bullets/steering/attracting.glsl"
