// The queue of births.
#include "particles/private.h"

#include "shared/hash.h"

static uint next_seed(particles *p) {
    return p->seed = hash_mix(p->seed, 0);
}

float particles_draw(particles *p) {
    return (float)(next_seed(p) >> 8) * 0x1p-24f;
}

void particles_place(particles *p, bool in_tick) {
    GPU_GIVE(p->plan, batch_request, p->batch_particles, in_tick);
    gpu_dispatch(p->plan, 1, 1);
    if (p->batch_records == 0)
        return;
    gpu_upload(gpu_get(p->gpu, BUFFER_PARTICLE_BURSTS), 0, p->batch_records * sizeof p->batch[0],
               p->batch);
    uint birth = p->constants.clock - in_tick;
    GPU_GIVE(p->burst, burst_batch, p->batch_records, p->batch_particles, birth, next_seed(p));
    gpu_dispatch_items(p->burst, p->batch_particles);
    p->batch_records = p->batch_particles = 0;
}

void particles_queue(particles *p, burst_record record) {
    uint capacity = p->constants.capacity;
    if (record.count == 0)
        return;
    if (record.count > capacity)
        record.count = capacity;
    if (p->batch_records == BATCH_RECORDS || p->batch_particles + record.count > capacity)
        particles_place(p, false);
    record.earlier = p->batch_particles;
    p->batch[p->batch_records++] = record;
    p->batch_particles += record.count;
}
