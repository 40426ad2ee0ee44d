// Reads the result of a tally.
#include "shared/ordering.h"

READS(scratch);
READS(block_offsets);

uvec4 weights_of(uint item) {
    return fetch(scratch, item);
}

// The sums of the weights of all earlier items.
uvec4 weights_before(uint item) {
    uvec4 sums = fetch(block_offsets, item / BLOCK_ITEMS);
    for (uint earlier = item - item % BLOCK_ITEMS; earlier < item; earlier++)
        sums += weights_of(earlier);
    return min(sums, uvec4(TALLY_LIMIT));
}
