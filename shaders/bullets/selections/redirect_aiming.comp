// Redirecting, with aiming.
#define AIMS true

#include "bullets/selections/redirecting.glsl"
