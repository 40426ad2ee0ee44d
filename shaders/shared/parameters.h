// What the CPU gives to single passes over the bullets.
#ifndef SHARED_PARAMETERS_H
#define SHARED_PARAMETERS_H

#include "shared/pool.h"

RECORD(slot_range) {
    uint first, end;
};

RECORD(spawn_batch) {
    uint bullets, commands;
    pool lasers;
};

RECORD(laser_run) {
    uint lists; // the hits, rather than counts them
};

SOCKET(moved_rows, uvec4) // the array that a compaction is copying

#endif
