// One group. Reads and clears block_sums; writes their running totals to block_offsets, and the
// grand totals to `selection`.
#include "shared/ordering.h"

#define SCANNERS 128u

layout(local_size_x = SCANNERS) in;

PARAMETERS(scan_parameters);
READS(extent);
UPDATES(block_sums);
WRITES(block_offsets);
WRITES(selection);

shared uvec4 totals[SCANNERS];

uvec4 add(uvec4 a, uvec4 b) {
    return min(a + b, uvec4(TALLY_LIMIT));
}

dispatch_size dispatch_over(uint items) {
    return dispatch_in_rows(items, given().rows);
}

void publish(uvec4 total) {
    if (given().tallies != 0u) {
        selection.tally = total;
        if (total.x < given().room)
            selection.fitting = dispatch_over(total.x != 0u ? selection.channels[0].items : 0u);
        return;
    }
    selection.channels[0] = dispatch_over(total.x);
    selection.channels[1] = dispatch_for(total.y);
    selection.channels[2] = dispatch_for(total.z);
    selection.channels[3] = dispatch_for(total.w);
    selection.starts = uvec4(0u, total.x, total.x + total.y, total.x + total.y + total.z);
}

void main() {
    uint scanner = gl_LocalInvocationID.x;
    uint blocks =
        given().tallies != 0u ? blocks_for(selection.channels[0].items) : read(extent).blocks.items;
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
        bool fits = sum.x < given().room;
        sum = add(sum, load(block_sums, block));
        if (fits && sum.x >= given().room)
            selection.fitting = dispatch_over((block + 1u) * BLOCK_ITEMS);
        block_sums[block] = uvec4(0u);
    }
}
