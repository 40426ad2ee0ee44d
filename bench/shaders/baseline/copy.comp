// The floor: reads a row of `first_source` and one of `second_source`, and writes them to the
// targets.
#include "shared/dispatch.h"

layout(local_size_x = GROUP_SIZE) in;

READS(first_source);
READS(second_source);
WRITES(uvec4, first_target);
WRITES(uvec4, second_target);

void main() {
    uint slot = gl_GlobalInvocationID.x;
    first_target[slot] = fetch(first_source, slot);
    second_target[slot] = fetch(second_source, slot);
}
