// Writes the counts of a select.
#include "shared/ordering.h"

PARAMETERS(scan_parameters);
WRITES(selection);

uvec4 starts_for(uvec4 total) {
    return uvec4(0u, total.x, total.x + total.y, total.x + total.y + total.z);
}

void publish_counts(uvec4 total) {
    selection.channels[0] = dispatch_in_rows(total.x, given().rows);
    selection.channels[1] = dispatch_for(total.y);
    selection.channels[2] = dispatch_for(total.z);
    selection.channels[3] = dispatch_for(total.w);
    selection.starts = starts_for(total);
}
