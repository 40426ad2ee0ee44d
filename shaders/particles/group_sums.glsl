// For a pass of one group, which shares the blocks out among its invocations.
#include "shared/dispatch.h"

layout(local_size_x = GROUP_SIZE) in;

shared vec4 group_sums[GROUP_SIZE + 1u];

struct block_span {
    uint first, end;
};

block_span own_blocks(uint blocks) {
    uint first = gl_LocalInvocationID.x * groups_for(blocks);
    return block_span(first, min(first + groups_for(blocks), blocks));
}

// Every invocation calls it, once. Floats count exactly as far as any pool goes.
vec4 sum_before(vec4 own, out vec4 total) {
    group_sums[gl_LocalInvocationID.x] = own;
    barrier();
    if (gl_LocalInvocationID.x == 0u) {
        vec4 so_far = vec4(0.0);
        for (uint other = 0u; other < GROUP_SIZE; other++) {
            vec4 part = group_sums[other];
            group_sums[other] = so_far;
            so_far += part;
        }
        group_sums[GROUP_SIZE] = so_far;
    }
    barrier();
    total = group_sums[GROUP_SIZE];
    return group_sums[gl_LocalInvocationID.x];
}
