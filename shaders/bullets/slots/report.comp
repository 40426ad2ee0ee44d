// For each row of the counters and of the targets' totals. Copies it to the report, with the totals
// of the last tally, and clears the targets' totals.
#include "bullets/tick.glsl"
#include "shared/counters.h"
#include "shared/target.h"

layout(local_size_x = GROUP_SIZE) in;

READS(uvec4, counters);
UPDATES(totals);
WRITES(uvec4, reported_counters);
WRITES(reported_totals);
READS(selection);
WRITES(reported_notices);

void main() {
    uint row = gl_GlobalInvocationID.x;
    if (row == 0u)
        reported_notices = notice_counts(read(selection).tally.y, read(selection).tally.z);
    if (row < COUNTER_ROWS)
        reported_counters[row] = fetch(counters, row);
    if (row < tick.total_rows) {
        reported_totals[row] = load(totals, row);
        totals[row] = target_totals(0u, 0u, 0u, 0u);
    }
}
