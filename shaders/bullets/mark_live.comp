// For each word of marks. Reads state, and marks the slots that a compaction keeps.
#include "shared/bullet.h"
#include "shared/ordering.h"

layout(local_size_x = GROUP_SIZE) in;

uniform uvec4 parameters; // x slots of emitters' threads; y slots in use

READS(state);
WRITES(uvec4, marks);

void main() {
    uint first = gl_GlobalInvocationID.x * MARKS_PER_WORD;
    if (first >= parameters.y)
        return;
    uint bits = 0u;
    for (uint bit = 0u; bit < MARKS_PER_WORD; bit++)
        if (first + bit < parameters.x || has(fetch(state, first + bit).x, BULLET_ALIVE))
            bits |= 1u << bit;
    marks[gl_GlobalInvocationID.x] = uvec4(bits, 0u, 0u, 0u);
}
