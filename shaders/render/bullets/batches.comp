// Reads `selection`. Writes bullet_batches: rows 0 and 2 start the indexed draws of shots and of
// hostile bullets, and row 4 holds where each starts in `list` and then where each ends.
#include "gpu/selected.glsl"
#include "shared/look.h"

layout(local_size_x = 1) in;

WRITES(uvec4, bullet_batches);

// Never empty, so that a driver that compiles at the first real draw has done so at the start.
uvec4 draw_of(uint quads) {
    return uvec4(6u * BATCH_QUADS, quads / BATCH_QUADS + 1u, 0u, 0u);
}

void main() {
    uvec4 starts = read(selection).starts;
    uint shots = starts[CHANNEL_LARGE];
    uint end = starts[CHANNEL_SMALL] + selected_count(CHANNEL_SMALL);
    bullet_batches[0] = draw_of(shots);
    bullet_batches[2] = draw_of(end - shots);
    bullet_batches[4] = uvec4(0u, shots, shots, end);
}
