// Spawning, in any world.
#define WITH_FIELDS true

#include "bullets/births/spawning.glsl"
