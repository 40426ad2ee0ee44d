// For each kept slot. Copies its row of `moved_rows` to its new place in scratch.
#include "shared/ordering.h"

layout(local_size_x = GROUP_SIZE) in;

PARAMETERS(slot_range); // that are kept
READS(list);
READS(moved_rows);
WRITES(scratch);

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (item >= given().end)
        return;
    uint slot = fetch(list, item);
    scratch[item] = fetch(moved_rows, slot);
}
