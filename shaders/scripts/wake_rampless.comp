// Waking scripts, while no pattern has a ramp.
#define WITH_RAMPS false

#include "scripts/wake_scripts.comp"
