// Finds the bullets near tiles alone.
#define WITH_SHAPES false

#include "bullets/walls/nearing.glsl"
