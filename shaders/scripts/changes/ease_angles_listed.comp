// Applying ramps and eases, while all are of angles, and the eases are listed.
#define ONLY_PART RAMP_ANGLE

#include "scripts/changes/ramp_easing_listed.comp"
