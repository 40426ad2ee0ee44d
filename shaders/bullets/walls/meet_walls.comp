// Casts bullets at walls of any kind.
#define WITH_SHAPES true

#include "bullets/walls/casting.glsl"
