// Steering, with speed limits.
#define HOMES false
#define LIMITS true
#define BOUNCES false
#define REBOUNDS false

#include "bullets/steering/steering.glsl"
