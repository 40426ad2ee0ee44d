// The frame's constants.
#include "shared/frame.h"

CONSTANTS(frame_constants, frame);
