// Gives a selected item its four weights for the next tally. Every item must be given some.
#include "shared/ordering.h"

WRITES(scratch);
WRITES(uint, block_sums);

// In place of the last weight, `note` is kept for weights_of, and is not summed.
void weigh(uint item, uvec3 weights, uint note) {
    weights = min(weights, uvec3(WEIGHT_LIMIT));
    scratch[item] = uvec4(weights, note);
    uint sums = item / BLOCK_ITEMS * 4u;
    if (weights.x != 0u)
        atomicAdd(block_sums[sums], weights.x);
    if (weights.y != 0u)
        atomicAdd(block_sums[sums + 1u], weights.y);
    if (weights.z != 0u)
        atomicAdd(block_sums[sums + 2u], weights.z);
}

void weigh(uint item, uvec4 weights) {
    uint last = min(weights.w, WEIGHT_LIMIT);
    weigh(item, weights.xyz, last);
    if (last != 0u)
        atomicAdd(block_sums[item / BLOCK_ITEMS * 4u + 3u], last);
}
