// Scripts and lasers have pools of records. A record is handed out from a stack of free ones, and
// then from the never-used end. Which one a bullet gets depends on the order of atomics, but
// whether it gets one does not.
#ifndef SHARED_POOL_H
#define SHARED_POOL_H

#include "shared/wide.h"

RECORD(pool) {
    uint high_water;
    uint free_count;
};

SHARED uint pool_in_use(pool records) {
    return records.high_water - records.free_count;
}

SHARED pool pool_take(pool records, uint count) {
    uint reused = uint_min(count, records.free_count);
    pool rest = {records.high_water + count - reused, records.free_count - reused};
    return rest;
}

#endif
