// Gives a selected item its four weights for the next tally. Every item must be given some.
#include "shared/ordering.h"

WRITES(scratch);
WRITES(uint, block_sums);

void weigh(uint item, uvec4 weights) {
    weights = min(weights, uvec4(WEIGHT_LIMIT));
    scratch[item] = weights;
    uint sums = item / BLOCK_ITEMS * 4u;
    if (weights.x != 0u)
        atomicAdd(block_sums[sums], weights.x);
    if (weights.y != 0u)
        atomicAdd(block_sums[sums + 1u], weights.y);
    if (weights.z != 0u)
        atomicAdd(block_sums[sums + 2u], weights.z);
    if (weights.w != 0u)
        atomicAdd(block_sums[sums + 3u], weights.w);
}
