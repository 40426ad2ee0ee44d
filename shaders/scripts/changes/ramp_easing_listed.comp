// Applying ramps and eases, while all eases are listed.
#include "scripts/changes/listed.glsl"

#include "scripts/changes/ramp_easing.comp"
