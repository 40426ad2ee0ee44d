// For each family, after the scripts have run. Moves the signals that they raised for the whole
// world from its box to the report.
#include "bullets/counters.glsl"
#include "shared/reaction.h"

layout(local_size_x = GROUP_SIZE) in;

PARAMETERS(signal_run);
UPDATES(signal_boxes);
WRITES(reported_broadcasts);

void main() {
    uint family = gl_GlobalInvocationID.x;
    if (family >= given().families)
        return;
    signal_box box = load(signal_boxes, family);
    if (box.for_all == 0u)
        return;
    reported_broadcasts[atomicAdd(counters.broadcasts, 1u)] = broadcast(box.pattern, box.for_all);
    signal_boxes[family].for_all = 0u;
}
