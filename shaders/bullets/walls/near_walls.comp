// Finds the bullets near walls of any kind.
#define WITH_SHAPES true

#include "bullets/walls/nearing.glsl"
