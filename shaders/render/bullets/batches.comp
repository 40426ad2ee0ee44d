// Reads `selection`. Writes bullet_batches.
#include "gpu/selected.glsl"

layout(local_size_x = 1) in;

WRITES(bullet_batches);

// Never empty, so that a driver that compiles at the first real draw has done so at the start.
quad_batches batches_of(uint first, uint end) {
    uint instances = (end - first) / BATCH_QUADS + 1u;
    return quad_batches(6u * BATCH_QUADS, instances, 0u, 0u, 0u, first, end, 0u);
}

void main() {
    uvec4 starts = read(selection).starts;
    uint shots = starts[CHANNEL_LARGE];
    bullet_batches[0] = batches_of(0u, shots);
    bullet_batches[1] = batches_of(shots, starts[CHANNEL_SMALL] + selected_count(CHANNEL_SMALL));
}
