// Applying ramps and eases, while all are of angles, and the eases are listed.
#define ONLY_TURNS true

#include "scripts/changes/ramp_easing_listed.comp"
