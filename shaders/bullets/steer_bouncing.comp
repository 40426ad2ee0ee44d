// Steering, with bounces.
#define HOMES false
#define LIMITS false
#define BOUNCES true

#include "bullets/steering.glsl"
