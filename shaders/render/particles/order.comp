// One group. Reads streak_marks. Writes to streak_blocks each block that has marks, with the count
// of marks in earlier blocks, and to streak_plan what the later passes need.
#include "particles/tick.glsl"
#include "render/particles/marks.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(particle_ring);
WRITES(streak_blocks);
WRITES(streak_plan);

shared uvec2 totals[GROUP_SIZE]; // blocks with marks, and marks

void main() {
    uint scanner = gl_LocalInvocationID.x;
    uint blocks = groups_for(particle_tick.capacity);
    uint first = scanner * groups_for(blocks);
    uint end = min(first + groups_for(blocks), blocks);

    uvec2 own = uvec2(0u);
    for (uint block = first; block < end; block++) {
        uint marks = marks_before(block, GROUP_SIZE);
        own += uvec2(marks != 0u, marks);
    }
    totals[scanner] = own;
    barrier();

    if (scanner == 0u) {
        uvec2 total = uvec2(0u);
        for (uint other = 0u; other < GROUP_SIZE; other++) {
            uvec2 part = totals[other];
            totals[other] = total;
            total += part;
        }
        uint visited = read(particle_ring).blocks.groups * GROUP_SIZE;
        streak_plan.vertices = 4u;
        streak_plan.quads = min(total.y, STREAK_MAX_QUADS);
        streak_plan.blocks = dispatch_size(total.x, 1u, 1u, visited);
    }
    barrier();

    uvec2 earlier = totals[scanner];
    for (uint block = first; block < end && own.x != 0u; block++) {
        uint marks = marks_before(block, GROUP_SIZE);
        if (marks != 0u)
            streak_blocks[earlier.x] = marked_block(block, earlier.y);
        earlier += uvec2(marks != 0u, marks);
    }
}
