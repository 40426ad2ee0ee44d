// Steering, with homing.
#define HOMES true
#define LIMITS false
#define BOUNCES false
#define REBOUNDS false

#include "bullets/steering/steering.glsl"
