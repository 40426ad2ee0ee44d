// Passes over an array use one invocation for each item, in groups of one size. GL promises
// 65,535 groups, which bounds every pool.
#ifndef SHARED_DISPATCH_H
#define SHARED_DISPATCH_H

#include "shared/prelude.h"

#define GROUP_SIZE 256u
#define MAX_GROUPS 65535u

SHARED uint groups_for(uint items) {
    return (items + (GROUP_SIZE - 1u)) / GROUP_SIZE;
}

// The arguments of an indirect dispatch, with the count of items after them.
RECORD(dispatch_size) {
    uint groups, rows, layers;
    uint items;
};

SHARED dispatch_size dispatch_in_rows(uint items, uint rows) {
    dispatch_size size = {groups_for(items), rows, 1u, items};
    return size;
}

SHARED dispatch_size dispatch_for(uint items) {
    return dispatch_in_rows(items, 1u);
}

#endif
