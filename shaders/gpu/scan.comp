// One group. Reads and clears block_sums; writes their running totals to block_offsets, and the
// grand totals to `selection`.
#include "shared/ordering.h"

#define SCANNERS 128u

layout(local_size_x = SCANNERS) in;

uniform uvec4 parameters; // x: this is a tally, not a selection; y: its room; z: rows of groups

READS(extent);
UPDATES(block_sums);
WRITES(uvec4, block_offsets);
WRITES(uvec4, selection);

shared uvec4 totals[SCANNERS];

uvec4 add(uvec4 a, uvec4 b) {
    return min(a + b, uvec4(TALLY_LIMIT));
}

uvec4 dispatch_in_rows(uint items) {
    return uvec4(groups_for(items), parameters.z, 1u, items);
}

void publish(uvec4 total) {
    if (parameters.x != 0u) {
        selection[SELECTION_TALLY] = total;
        if (total.x < parameters.y)
            selection[SELECTION_FITTING] = dispatch_in_rows(total.x != 0u ? selection[0].w : 0u);
        return;
    }
    selection[0] = dispatch_in_rows(total.x);
    selection[1] = dispatch_for(total.y);
    selection[2] = dispatch_for(total.z);
    selection[3] = dispatch_for(total.w);
    selection[SELECTION_STARTS] =
        uvec4(0u, total.x, total.x + total.y, total.x + total.y + total.z);
}

void main() {
    uint scanner = gl_LocalInvocationID.x;
    uint blocks = parameters.x != 0u ? blocks_for(selection[0].w) : fetch(extent, EXTENT_BLOCKS).w;
    uint share = (blocks + SCANNERS - 1u) / SCANNERS;
    uint first = scanner * share;
    uint end = min(first + share, blocks);

    uvec4 sum = uvec4(0u);
    for (uint block = first; block < end; block++)
        sum = add(sum, load(block_sums, block));
    totals[scanner] = sum;
    barrier();

    if (scanner == 0u) {
        uvec4 total = uvec4(0u);
        for (uint other = 0u; other * share < blocks; other++) {
            uvec4 part = totals[other];
            totals[other] = total;
            total = add(total, part);
        }
        publish(total);
    }
    barrier();

    sum = totals[scanner];
    for (uint block = first; block < end; block++) {
        block_offsets[block] = sum;
        bool fits = sum.x < parameters.y;
        sum = add(sum, load(block_sums, block));
        if (fits && sum.x >= parameters.y)
            selection[SELECTION_FITTING] = dispatch_in_rows((block + 1u) * BLOCK_ITEMS);
        block_sums[block] = uvec4(0u);
    }
}
