// One group. Reads the blocks' counts of marks. Writes where each block's slots go, and how many
// there are.
#include "gpu/scanning.glsl"
#include "gpu/selecting.glsl"

READS(extent);

void main() {
    uvec4 total = scan_blocks(read(extent).blocks.items, 0u);
    if (gl_LocalInvocationID.x == 0u)
        publish_counts(total);
}
