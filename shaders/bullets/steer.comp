// Steering, with no homing or speed limits.
#define HOMES false
#define LIMITS false

#include "bullets/steering.glsl"
