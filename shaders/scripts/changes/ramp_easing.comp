// Applying ramps, while some script may ease an angle or a speed along a curve.
#define EASES_COURSES true

#include "scripts/ramp_scripts.comp"
