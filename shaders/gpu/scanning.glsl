// For a pass of one group. Reads and clears block_sums, and writes their running totals to
// block_offsets.
#include "gpu/scanners.glsl"

PARAMETERS(scan_parameters);
UPDATES(block_sums);
WRITES(block_offsets);
WRITES(selection);

// Every invocation calls it, once, and gets the grand totals.
uvec4 scan_blocks(uint blocks, uint room) {
    item_run run = own_run(blocks);
    uvec4 sum = uvec4(0u), total;
    for (uint block = run.first; block < run.end; block++)
        sum = add(sum, load(block_sums, block));
    sum = sum_before(run, sum, total);
    for (uint block = run.first; block < run.end; block++) {
        block_offsets[block] = sum;
        bool fits = sum.x < room;
        sum = add(sum, load(block_sums, block));
        if (fits && sum.x >= room)
            selection.fitting = dispatch_in_rows((block + 1u) * BLOCK_ITEMS, given().rows);
        block_sums[block] = uvec4(0u);
    }
    return total;
}

// The whole work of a tally, for a pass that ordering_tally_in runs. It is called in the same way.
uvec4 tally() {
    uint items = selection.channels[0].items;
    uvec4 total = scan_blocks(blocks_for(items), given().room);
    if (gl_LocalInvocationID.x == 0u) {
        selection.tally = total;
        if (total.x < given().room)
            selection.fitting = dispatch_in_rows(total.x != 0u ? items : 0u, given().rows);
    }
    return total;
}
