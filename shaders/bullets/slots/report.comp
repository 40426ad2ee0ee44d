// One group, after the contact pass. Tallies the hits, grazes and ends. Copies their totals, the
// counters and the targets' totals to the report, and clears the targets' totals. Moves the
// emitters.
#include "bullets/tick.glsl"
#include "gpu/scanning.glsl"
#include "scripts/moving_emitters.glsl"
#include "shared/counters.h"
#include "shared/target.h"

READS(uvec4, counters);
UPDATES(uvec4, totals);
WRITES(uvec4, reported_counters);
WRITES(uvec4, reported_totals);
WRITES(reported_notices);

#ifndef SURVEYS
#define start_survey()
#define finish_survey()
#define with_survey(row, counts) counts
#endif

void main() {
    start_survey();
    uvec4 events = tally();
    finish_survey();
    uint row = gl_LocalInvocationID.x, rows = tick.total_rows;
    if (row == 0u)
        reported_notices = notice_counts(events.y, events.z);
    if (row < COUNTER_ROWS)
        reported_counters[row] = with_survey(row, fetch(counters, row));
    if (row < rows)
        do {
            reported_totals[row] = load(totals, row);
            totals[row] = uvec4(0u);
        } while ((row += SCANNERS) < rows);
    uint emitter = gl_LocalInvocationID.x;
    if (emitter < tick.emitter_count)
        do
            move_emitter(emitter);
        while ((emitter += SCANNERS) < tick.emitter_count);
}
