// Spawning, in a world that has allocated no field, and so has no laser.
#define WITH_FIELDS false

#include "bullets/births/spawning.glsl"
