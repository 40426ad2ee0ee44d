// Applying ramps, while patterns have none but of angles.
#define ONLY_TURNS true

#include "scripts/ramp_scripts.comp"
