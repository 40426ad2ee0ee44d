// One invocation, after the tally of what scripts fire. Decides how many of those bullets fit, and
// writes the dispatches that make them and the new extent.
#include "bullets/counters.glsl"
#include "bullets/tick.glsl"
#include "shared/bytecode.h"
#include "shared/ordering.h"

layout(local_size_x = 1) in;

READS(selection);
WRITES(uvec4, extent);

void main() {
    uvec4 fired = fetch(selection, SELECTION_TALLY);
    uint placed = min(fired.x, tick.room);
    set_dispatch(COUNTER_ROW_CHILDREN, placed);
    set_dispatch(COUNTER_ROW_VOLLEYS, fired.w != 0u ? placed : 0u);
    counters[COUNTER_ROW_VOLLEYS * 4u + 1u] = stack_parts(tick.stack_bits);
    set_dispatch(COUNTER_ROW_BULLETS, tick.used + placed - tick.thread_slots);
    counters[COUNTER_CHILDREN] = fired.x;
    counters[COUNTER_VOLLEYS] = min(fired.w, tick.volley_capacity);
    for (uint row = 0u; row < EXTENT_ROWS; row++)
        extent[row] = extent_row(row, tick.used + placed);
}
