// Counts a bullet that gets no quad, for the frame's statistics.
#include "shared/bullet_layer.h"

WRITES(bullet_tallies);

void tally(uint slot, uint cause) {
    atomicAdd(bullet_tallies[cause * TALLY_SPREAD + slot % TALLY_SPREAD], 1u);
}
