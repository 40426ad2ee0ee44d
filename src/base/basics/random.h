// A seeded generator (SplitMix64), so that a test sees the same inputs on every run.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} test_random;

static inline uint64_t random_wide_bits(test_random *random) {
    uint64_t bits = random->state += 0x9e3779b97f4a7c15u;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebu;
    return bits ^ (bits >> 31);
}

static inline uint32_t random_bits(test_random *random) {
    return (uint32_t)(random_wide_bits(random) >> 32);
}

// From 0 to count - 1.
static inline int random_below(test_random *random, int count) {
    return (int)(((uint64_t)random_bits(random) * (uint64_t)count) >> 32);
}

// Favours what uniform bits never reach: small values, and long runs of ones and zeros.
static inline uint64_t random_awkward_bits(test_random *random) {
    uint64_t bits = random_wide_bits(random);
    uint64_t low_ones = UINT64_MAX >> random_below(random, 64);
    uint64_t one_bit = (uint64_t)1 << random_below(random, 64);
    switch (random_below(random, 8)) {
    case 0: return bits & low_ones;
    case 1: return bits | low_ones;
    case 2: return bits & ~low_ones;
    case 3: return bits | ~low_ones;
    case 4: return one_bit + bits % 3 - 1;
    case 5: return one_bit ^ ~low_ones;
    default: return bits;
    }
}

// A word of any magnitude and either sign, with the same taste for edge cases.
static inline uint32_t random_awkward_word(test_random *random) {
    uint32_t word = (uint32_t)(random_awkward_bits(random) >> 32);
    if (random_below(random, 2))
        word >>= random_below(random, 32);
    return random_below(random, 4) ? word : 0u - word;
}
