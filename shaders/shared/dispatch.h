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
SHARED uvec4 dispatch_for(uint items) {
    return uvec4(groups_for(items), 1u, 1u, items);
}

#endif
