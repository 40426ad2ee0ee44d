// Redirecting, with no aiming.
#define AIMS false

#include "bullets/selections/redirecting.glsl"
