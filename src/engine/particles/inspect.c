// Counting the particles and reading them back.
#include "particles/private.h"

#include <math.h>

enum {
    CHUNK_SLOTS = 1024
};

int particles_count(particles *p) {
    uint count = 0;
    gpu_clear(gpu_get(p->gpu, BUFFER_PARTICLE_COUNT), 0, sizeof count);
    gpu_dispatch_items(p->count, groups_for(p->constants.capacity));
    gpu_download(gpu_get(p->gpu, BUFFER_PARTICLE_COUNT), 0, sizeof count, &count);
    return (int)count;
}

static float channel_of(uint colour, uint channel) {
    return ldexpf((float)colour_mantissa(colour, channel), colour_exponent(colour));
}

static int read_chunk(particles *p, uint first, uint slots, ergo_particle_state *states, int room) {
    particle_path motions[CHUNK_SLOTS];
    particle_look looks[CHUNK_SLOTS];
    gpu_download(gpu_get(p->gpu, BUFFER_PARTICLE_MOTION), first * sizeof motions[0],
                 slots * sizeof motions[0], motions);
    gpu_download(gpu_get(p->gpu, BUFFER_PARTICLE_LOOKS), first * sizeof looks[0],
                 slots * sizeof looks[0], looks);
    int count = 0;
    for (uint i = 0; i < slots && count < room; i++) {
        uint age = p->constants.clock - looks[i].birth;
        uint colour = looks[i].colour;
        uint life = particle_life(looks[i].traits);
        if (particle_alive(age, life, motions[i].position.x))
            states[count++] = (ergo_particle_state){
                .position = {motions[i].position.x, motions[i].position.y},
                .velocity = {motions[i].velocity.x, motions[i].velocity.y},
                .colour = {channel_of(colour, 0), channel_of(colour, 1), channel_of(colour, 2), 1},
                .size = (float)particle_size_steps(looks[i].traits) / SIZE_STEPS,
                .age_ticks = (int)age,
                .life_ticks = (int)life,
            };
    }
    return count;
}

static uint smaller(uint a, uint b) {
    return a < b ? a : b;
}

int particles_read(particles *p, ergo_particle_state *states, int capacity) {
    uint ring_slots = p->constants.capacity;
    ring_batch batch;
    gpu_download(gpu_get(p->gpu, BUFFER_PARTICLE_RING), offsetof(ring_state, batch), sizeof batch,
                 &batch);
    uint oldest = ring_next_slot(batch, ring_slots);
    int count = 0;
    for (uint done = 0; done < ring_slots && count < capacity;) {
        uint first = (oldest + done) % ring_slots;
        uint slots = smaller(CHUNK_SLOTS, smaller(ring_slots - first, ring_slots - done));
        count += read_chunk(p, first, slots, states + count, capacity - count);
        done += slots;
    }
    return count;
}
