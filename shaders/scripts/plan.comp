// One invocation, after the tally of what scripts fire. Decides how many of those bullets fit, and
// writes the dispatches that make them and the new extent.
#include "bullets/counters.glsl"
#include "bullets/tick.glsl"
#include "shared/bytecode.h"
#include "shared/ordering.h"

layout(local_size_x = 1) in;

READS(selection);
WRITES(extent);

void main() {
    uvec4 fired = read(selection).tally;
    uint placed = min(fired.x, tick.room);
    counters.children = dispatch_for(placed);
    counters.volleys = dispatch_for(fired.w != 0u ? placed : 0u);
    counters.volleys.rows = stack_parts(tick.stack_bits);
    counters.bullets = dispatch_for(tick.used + placed - tick.thread_slots);
    counters.conceived = fired.x;
    counters.volley_count = min(fired.w, tick.volley_capacity);
    extent = extent_for(tick.used + placed);
}
