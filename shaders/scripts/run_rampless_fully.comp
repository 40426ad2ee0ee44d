// Running simple scripts with the full machine, while no pattern has a ramp.
#define WITH_RAMPS false

#include "scripts/run_simple_fully.comp"
