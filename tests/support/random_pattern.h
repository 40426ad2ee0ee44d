// Writes seeded, valid BulletML that uses every element and ergo: attribute, recursion included.
#pragma once

#include "support/random.h"

#include <stdbool.h>

typedef struct {
    char text[1 << 16];
    int size;
    test_random random;
    bool serial; // puts a wait of 0 in every repeat, which keeps it from running as a volley
    bool plain;
} random_pattern;

// The same seed gives the same behaviour whatever `serial` is.
void random_pattern_write(random_pattern *p, uint64_t seed, bool serial);

// One with the dialects too, and with few of the oddities that `convert` warns of.
void random_pattern_write_plain(random_pattern *p, uint64_t seed);
