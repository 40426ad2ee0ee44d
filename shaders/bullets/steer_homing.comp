// Steering, with homing.
#define HOMES true
#define LIMITS false

#include "bullets/steering.glsl"
