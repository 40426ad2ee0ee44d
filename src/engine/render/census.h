// What the CPU knows about the bullets, which decides the passes that a frame runs.
#pragma once

#include <ergo/style.h>

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    unsigned slots; // in use, those of the dead included
    unsigned live;
    unsigned lasers;                       // records that may be in use
    bool friendly_lasers;                  // some of those may be
    bool shots;                            // a friendly bullet may be alive
    bool fades;                            // a bullet may have an opacity
    uint64_t styles[ERGO_MAX_STYLES / 64]; // a bit for each that a bullet may have
    float least_scale, most_scale;
} bullet_census;
