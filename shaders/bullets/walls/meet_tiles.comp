// Casts bullets at tiles, with nothing else about but players.
#define WITH_SHAPES false

#include "bullets/walls/casting.glsl"
