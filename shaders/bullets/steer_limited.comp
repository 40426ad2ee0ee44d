// Steering, with speed limits.
#define HOMES false
#define LIMITS true

#include "bullets/steering.glsl"
