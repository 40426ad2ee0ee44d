// The count pass, with the lean machine.
#define FULL_MACHINE false

#include "scripts/counting.glsl"
