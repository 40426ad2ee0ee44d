// One invocation, after the tally of what scripts fire. Decides how many of those bullets fit, and
// writes the dispatches that make them and the new extent.
#include "bullets/counters.glsl"
#include "bullets/tick.glsl"
#include "shared/ordering.h"
#include "shared/volley.h"

layout(local_size_x = 1) in;

READS(selection);
WRITES(extent);
RECASTS(uvec4, fire_counts);

void main() {
    fire_counts fired = as_fire_counts(read(selection).tally);
    uint placed = min(fired.bullets, tick.room);
    counters.children = dispatch_for(placed);
    counters.volleys = dispatch_for(fired.volleys != 0u ? placed : 0u);
    counters.volleys.rows = stack_parts(tick.stack_bits);
    counters.bullets = dispatch_for(tick.used + placed - tick.thread_slots);
    counters.conceived = fired.bullets;
    extent = extent_for(tick.used + placed);
}
