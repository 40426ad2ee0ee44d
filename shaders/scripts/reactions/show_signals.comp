// For each family, at the start of a tick. Empties its box of signals, and shows its scripts those
// and the world's in place of the last tick's.
#include "shared/dispatch.h"
#include "shared/reaction.h"

layout(local_size_x = GROUP_SIZE) in;

PARAMETERS(signal_run);
READS(signals_for_all);
UPDATES(signal_boxes);
WRITES(signals_seen);

void main() {
    uint family = gl_GlobalInvocationID.x;
    if (family >= given().families)
        return;
    signal_box box = load(signal_boxes, family);
    uint pattern = box.pattern % SIGNAL_PATTERNS; // a forged snapshot may name any
    signals_seen[family] = box.by_scripts | box.by_host | fetch(signals_for_all, pattern);
    signal_boxes[family] = signal_box(0u, 0u, 0u, box.pattern);
}
