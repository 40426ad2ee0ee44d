// One group, after the count pass. Tallies what scripts fire, decides how many of those bullets
// fit, and writes the dispatches that make them and the new extent.
#include "bullets/counters.glsl"
#include "bullets/tick.glsl"
#include "gpu/scanning.glsl"
#include "shared/volley.h"

WRITES(extent);
RECASTS(uvec4, fire_counts);

void main() {
    fire_counts fired = as_fire_counts(tally());
    if (gl_LocalInvocationID.x != 0u)
        return;
    uint placed = min(fired.bullets, tick.room);
    counters.children = dispatch_for(placed);
    counters.volleys = dispatch_in_rows(fired.volleys != 0u ? placed : 0u, given().rows);
    counters.bullets = dispatch_for(tick.used + placed - tick.thread_slots);
    counters.conceived = fired.bullets;
    counters.scripts_to_hatch_from = script_pool();
    counters.lasers_to_hatch_from = laser_pool();
    extent = extent_for(tick.used + placed);
}
