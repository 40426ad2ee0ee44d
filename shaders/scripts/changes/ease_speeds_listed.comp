// Applying eases, while all are of speeds and are listed, and there are no ramps.
#define ONLY_PART RAMP_SPEED

#include "scripts/changes/ramp_easing_listed.comp"
