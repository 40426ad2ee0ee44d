// For a pass of one group, whose invocations each take a run of some items, in order.
#include "shared/ordering.h"

#define SCANNERS 128u

layout(local_size_x = SCANNERS) in;

shared uvec4 scanned[SCANNERS + 1u];

struct item_run {
    uint first, end;
    uint scanners; // that have any
};

item_run own_run(uint items) {
    uint bits = uint(findMSB((max(items, 1u) - 1u) / SCANNERS) + 1);
    uint first = gl_LocalInvocationID.x << bits;
    return item_run(first, min(first + (1u << bits), items), (items + (1u << bits) - 1u) >> bits);
}

uvec4 add(uvec4 a, uvec4 b) {
    return min(a + b, uvec4(TALLY_LIMIT));
}

// Every invocation calls it, once. Returns the sum of the earlier runs, to those that have one.
uvec4 sum_before(item_run run, uvec4 own, out uvec4 total) {
    scanned[gl_LocalInvocationID.x] = own;
    barrier();
    if (gl_LocalInvocationID.x == 0u) {
        uvec4 so_far = uvec4(0u);
        uint other = 0u;
        do {
            uvec4 part = scanned[other];
            scanned[other] = so_far;
            so_far = add(so_far, part);
        } while (++other < run.scanners);
        scanned[SCANNERS] = so_far;
    }
    barrier();
    total = scanned[SCANNERS];
    return scanned[gl_LocalInvocationID.x];
}
