// Steering, with homing, speed limits and bounces.
#define HOMES true
#define LIMITS true
#define BOUNCES true
#define REBOUNDS true

#include "bullets/steering/steering.glsl"
