// Easing velocities, while all eases are listed.
#include "scripts/changes/listed.glsl"

#include "scripts/changes/ease_velocities.comp"
