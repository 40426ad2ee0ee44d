// Casts bullets at tiles alone.
#define WITH_SHAPES false

#include "bullets/walls/casting.glsl"
