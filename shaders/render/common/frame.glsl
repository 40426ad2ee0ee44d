// The frame's constants.
#include "gpu/loops.glsl"
#include "shared/frame.h"

CONSTANTS(frame_constants, frame);
