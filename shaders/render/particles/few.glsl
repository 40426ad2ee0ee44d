// Whether the frame keeps track of the squares that particles light.
#include "shared/births.h"
#include "shared/streak.h"

READS(particle_plan);

bool are_few_held() {
    return read(particle_plan).held <= STAMPING_PARTICLES;
}
