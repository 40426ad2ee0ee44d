// Applying ramps, while patterns have none but of angles.
#define ONLY_PART RAMP_ANGLE

#include "scripts/ramp_scripts.comp"
