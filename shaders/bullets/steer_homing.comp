// Steering, with homing.
#define HOMES true
#define LIMITS false
#define BOUNCES false

#include "bullets/steering.glsl"
