// Steering, with homing and speed limits.
#define HOMES true
#define LIMITS true

#include "bullets/steering.glsl"
