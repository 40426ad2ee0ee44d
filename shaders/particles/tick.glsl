// The particles' constants for the latest tick.
#include "shared/particle.h"

CONSTANTS(particle_tick);
