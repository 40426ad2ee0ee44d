// For each row of the counters and of the targets' totals. Copies it to the report, and clears the
// totals.
#include "bullets/tick.glsl"
#include "shared/counters.h"
#include "shared/target.h"

layout(local_size_x = GROUP_SIZE) in;

READS(counters);
UPDATES(totals);
WRITES(uvec4, report);

void main() {
    uint row = gl_GlobalInvocationID.x;
    if (row < COUNTER_ROWS)
        report[row] = fetch(counters, row);
    if (row < tick.total_rows) {
        report[tick.report_totals + row] = load(totals, row);
        totals[row] = uvec4(0u);
    }
}
