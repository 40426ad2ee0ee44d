// What the files of the particle simulation share.
#pragma once

#include "particles/particles.h"
#include "shared/burst.h"

struct particles {
    gpu *gpu;
    particle_constants constants;
    bool software;
    uint seed;

    // The births that the GPU has not been told of. They never exceed the capacity.
    burst_record batch[BATCH_RECORDS];
    uint batch_records, batch_particles;

    gpu_pass *move, *plan, *burst, *spark, *list, *count;
};

// `record.earlier` is filled in.
void particles_queue(particles *p, burst_record record);

// Hands the queue to the GPU. Outside a tick its particles get an age of 0, which hides them until
// the next.
void particles_place(particles *p, bool in_tick);

// From 0 up to 1.
float particles_draw(particles *p);

void particles_spray(particles *p, const ergo_hole *hole, int index, uint32_t tick);
