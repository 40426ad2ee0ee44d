// Counting the particles and reading them back.
#include "particles/private.h"

enum {
    CHUNK_SLOTS = 512
};

static bool can_read(particles *p) {
    if (!p->read)
        p->read = gpu_compute(p->gpu, "particles/read", "particles/read.comp");
    gpu_compile(p->gpu);
    return !gpu_failed(p->gpu);
}

static particle_counts read_counts(particles *p) {
    particle_counts counts;
    gpu_download(gpu_get(p->gpu, BUFFER_PARTICLE_COUNTERS), 0, sizeof counts, &counts);
    return counts;
}

ergo_particle_stats particles_stats(particles *p) {
    gpu_resource *counters = gpu_get(p->gpu, BUFFER_PARTICLE_COUNTERS);
    if (!can_read(p))
        return (ergo_particle_stats){0};
    gpu_clear(counters, offsetof(particle_counts, seen), sizeof(uint));
    GPU_GIVE(p->read, particle_reading, .only_counts = true);
    gpu_dispatch_indirect(p->read, counters, GPU_ROW(particle_counts, blocks));
    particle_counts counts = read_counts(p);
    return (ergo_particle_stats){(int)counts.seen, counts.thinned + p->queue.dropped};
}

static ergo_particle_state state_of(const particle_sighting *seen) {
    return (ergo_particle_state){
        .position = {seen->path.position.x, seen->path.position.y},
        .velocity = {seen->path.velocity.x, seen->path.velocity.y},
        .colour = {seen->colour.x, seen->colour.y, seen->colour.z, seen->colour.w},
        .size = seen->size,
        .age_ticks = (int)seen->age,
        .life_ticks = (int)seen->life,
        .angle_turns = seen->turns,
    };
}

static uint smaller(uint a, uint b) {
    return a < b ? a : b;
}

static int copy_sightings(particles *p, uint slots, ergo_particle_state *states, int room) {
    particle_sighting chunk[CHUNK_SLOTS];
    int count = 0;
    for (uint first = 0; first < slots && count < room; first += CHUNK_SLOTS) {
        uint size = smaller(CHUNK_SLOTS, slots - first);
        gpu_download(gpu_get(p->gpu, BUFFER_PARTICLE_SIGHTINGS), first * sizeof *chunk,
                     size * sizeof *chunk, chunk);
        for (uint i = 0; i < size && count < room; i++)
            if (chunk[i].age > 0)
                states[count++] = state_of(&chunk[i]);
    }
    return count;
}

int particles_read(particles *p, ergo_particle_state *states, int capacity) {
    gpu_want(p->gpu, BUFFER_PARTICLE_SIGHTINGS);
    uint end = can_read(p) ? read_counts(p).extent * GROUP_SIZE : 0;
    int count = 0;
    gpu_borrow(p->gpu);
    for (uint first = 0; first < end && count < capacity; first += READ_SLOTS) {
        uint slots = smaller(READ_SLOTS, end - first);
        GPU_GIVE(p->read, particle_reading, .first_slot = first);
        gpu_dispatch_items(p->read, slots);
        count += copy_sightings(p, slots, states + count, capacity - count);
    }
    gpu_give_back(p->gpu);
    return count;
}
