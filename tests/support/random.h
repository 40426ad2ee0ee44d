// The self-test's seeded generator, with what only the tests need.
#pragma once

#include "basics/random.h"

static inline double random_between(test_random *random, double low, double high) {
    return low + (high - low) * (double)(random_wide_bits(random) >> 11) * 0x1p-53;
}
