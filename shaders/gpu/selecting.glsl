// Writes the counts of a select.
#include "shared/ordering.h"

PARAMETERS(scan_parameters);
WRITES(selection);
WRITES(selected_quads);

uvec4 starts_for(uvec4 total) {
    return uvec4(0u, total.x, total.x + total.y, total.x + total.y + total.z);
}

// Never empty, so that a driver that compiles at the first real draw has done so at the start.
quad_batches batches_of(uint first, uint end) {
    uint instances = (end - first) / BATCH_QUADS + 1u;
    return quad_batches(6u * BATCH_QUADS, instances, 0u, 0u, 0u, first, end, 0u);
}

void publish_counts(uvec4 total) {
    selection.channels[0] = dispatch_in_rows(total.x, given().rows);
    selection.channels[1] = dispatch_for(total.y);
    selection.channels[2] = dispatch_for(total.z);
    selection.channels[3] = dispatch_for(total.w);
    selection.starts = starts_for(total);
    if (given().draws != 0u) {
        selected_quads[0] = batches_of(0u, total.x);
        selected_quads[1] = batches_of(total.x, starts_for(total).w + total.w);
    }
}
