// Steering, with bounces.
#define HOMES false
#define LIMITS false
#define BOUNCES true
#define REBOUNDS true

#include "bullets/steering/steering.glsl"
