// Steering, with bounces, where no bullet has a rate, a script or a laser.
#define HOMES false
#define LIMITS false
#define BOUNCES true
#define REBOUNDS false

#include "bullets/steering/steering.glsl"
