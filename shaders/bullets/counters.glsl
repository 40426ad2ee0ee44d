// Counts things, and reads the counts that earlier passes left.
#include "shared/counters.h"
#include "shared/dispatch.h"
#include "shared/pool.h"

READS(counters);
WRITES(counters);

pool script_pool() {
    return pool(read(counters).scripts.items, read(counters).free_scripts);
}

pool laser_pool() {
    return pool(read(counters).lasers.items, read(counters).free_lasers);
}

// The record for the taker of this rank, which may be past the pool's capacity.
uint pool_record(pool records, usamplerBuffer free_stack, uint rank) {
    return rank < records.free_count ? texelFetch(free_stack, int(records.free_count - 1u - rank)).x
                                     : records.high_water + rank - records.free_count;
}
