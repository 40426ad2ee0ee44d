// Steering, with no homing, speed limits or bounces.
#define HOMES false
#define LIMITS false
#define BOUNCES false

#include "bullets/steering.glsl"
