// What the files of the particle simulation share.
#pragma once

#include "particles/particles.h"
#include "shared/burst.h"

enum {
    BATCH_RECORDS = 256,
    LOOK_WORDS = 3
};

struct particles {
    particle_constants constants;
    bool software;
    uint seed;

    // The births that the GPU has not been told of. They never exceed the capacity.
    burst_record batch[BATCH_RECORDS];
    uint batch_records, batch_particles;

    gpu_resource *motion, *looks, *expiry, *ring, *tick, *bursts, *total;
    gpu_pass *move, *plan, *burst, *spark, *list, *count;
};

// `record.counts.x` is filled in.
void particles_queue(particles *p, burst_record record);

// From 0 up to 1.
float particles_draw(particles *p);

void particles_spray(particles *p, const ergo_hole *hole, int index, uint32_t tick);
