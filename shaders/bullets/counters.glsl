// Counts things, and reads the counts that earlier passes left.
#include "shared/counters.h"
#include "shared/dispatch.h"
#include "shared/pool.h"

READS(counters);
WRITES(uint, counters);

uint counted(uint word) {
    return fetch(counters, word / 4u)[word % 4u];
}

uint items_in(uint row) {
    return fetch(counters, row).w;
}

pool script_pool() {
    return pool(items_in(COUNTER_ROW_SCRIPTS), counted(COUNTER_FREE_SCRIPTS));
}

pool laser_pool() {
    return pool(items_in(COUNTER_ROW_LASERS), counted(COUNTER_FREE_LASERS));
}

// The record for the taker of this rank, which may be past the pool's capacity.
uint pool_record(pool records, usamplerBuffer free_stack, uint rank) {
    return rank < records.free_count ? texelFetch(free_stack, int(records.free_count - 1u - rank)).x
                                     : records.high_water + rank - records.free_count;
}

void set_dispatch(uint row, uint items) {
    uvec4 arguments = dispatch_for(items);
    counters[row * 4u] = arguments.x;
    counters[row * 4u + 1u] = arguments.y;
    counters[row * 4u + 2u] = arguments.z;
    counters[row * 4u + 3u] = arguments.w;
}
