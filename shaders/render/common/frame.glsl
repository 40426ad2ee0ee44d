// The frame's constants.
#include "gpu/loops.glsl"

CONSTANTS(frame);
