// Steering, with no homing, speed limits or bounces.
#define HOMES false
#define LIMITS false
#define BOUNCES false
#define REBOUNDS false

#include "bullets/steering/steering.glsl"
