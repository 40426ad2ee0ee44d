// For each word of marks. Reads state, and marks the slots that a compaction keeps.
#include "shared/bullet.h"
#include "shared/ordering.h"

layout(local_size_x = GROUP_SIZE) in;

PARAMETERS(slot_range); // of the bullets, which come after the emitters' threads
READS(state);
WRITES(marks);

void main() {
    uint first = gl_GlobalInvocationID.x * MARKS_PER_WORD;
    if (first >= given().end)
        return;
    uint bits = 0u;
    for (uint bit = 0u; bit < MARKS_PER_WORD; bit++)
        if (first + bit < given().first || has(fetch(state, first + bit).flags, BULLET_ALIVE))
            bits |= 1u << bit;
    marks[gl_GlobalInvocationID.x] = uvec4(bits, 0u, 0u, 0u);
}
