// The ring, the queue of births and the order of a tick's passes.
#include "particles/private.h"

#include "shared/hash.h"

#include <assert.h>

static_assert(PARTICLE_MAX_HOLES == ERGO_MAX_HOLES, "every hole pulls the particles");
static_assert(sizeof(burst_record) == BURST_ROWS * sizeof(uvec4), "shaders fetch it by rows");

static void create_buffers(particles *p, gpu *g) {
    size_t blocks = groups_for(p->constants.capacity);
    size_t slots = blocks * GROUP_SIZE;
    p->motion = gpu_rows(g, "particle_motion", slots);
    p->looks = gpu_buffer(g, "particle_looks", slots * LOOK_WORDS * sizeof(uint), GL_RGB32UI);
    p->expiry = gpu_words(g, "particle_expiry", blocks);
    gpu_words(g, "particle_blocks", blocks);
    p->ring = gpu_rows(g, "particle_ring", RING_ROWS);
    p->tick = gpu_buffer(g, "particle_tick", sizeof p->constants, GL_RGBA32UI);
    p->bursts = gpu_rows(g, "particle_bursts", (size_t)BATCH_RECORDS * BURST_ROWS);
    p->total = gpu_words(g, "particle_count", 1);
}

particles *particles_create(gpu *g, const ergo_world_desc *desc) {
    particles *p = gpu_allocate(g, 1, sizeof *p);
    if (!p)
        return NULL;
    p->constants.capacity = (uint)desc->particle_capacity;
    p->constants.field_size = vec2(desc->field_size.x, desc->field_size.y);
    p->software = gpu_get_limits(g)->software;
    p->seed = hash_mix((uint)desc->seed, (uint)(desc->seed >> 32));
    create_buffers(p, g);
    p->move = gpu_compute(g, "particles/move", "particles/move.comp");
    p->plan = gpu_compute(g, "particles/births", "particles/plan.comp");
    p->burst = gpu_compute(g, "particles/births", "particles/burst.comp");
    p->spark = gpu_compute(g, "particles/births", "particles/spark.comp");
    p->list = gpu_compute(g, "particles/list", "particles/list.comp");
    p->count = gpu_compute(g, "particles/count", "particles/count.comp");
    if (!gpu_failed(g))
        gpu_upload(p->tick, 0, sizeof p->constants, &p->constants);
    return p;
}

static uint next_seed(particles *p) {
    return p->seed = hash_mix(p->seed, 0);
}

float particles_draw(particles *p) {
    return (float)(next_seed(p) >> 8) * 0x1p-24f;
}

// Outside a tick the particles are placed with an age of 0, which hides them until the next.
static void place_batch(particles *p, bool in_tick) {
    gpu_parameters(p->plan, uvec4(p->batch_particles, in_tick, 0, 0));
    gpu_dispatch(p->plan, 1, 1);
    if (p->batch_records == 0)
        return;
    gpu_upload(p->bursts, 0, p->batch_records * sizeof p->batch[0], p->batch);
    uint birth = p->constants.clock - in_tick;
    gpu_parameters(p->burst, uvec4(p->batch_records, p->batch_particles, birth, next_seed(p)));
    gpu_dispatch_items(p->burst, p->batch_particles);
    p->batch_records = p->batch_particles = 0;
}

void particles_queue(particles *p, burst_record record) {
    uint capacity = p->constants.capacity;
    if (record.counts.y == 0)
        return;
    if (record.counts.y > capacity)
        record.counts.y = capacity;
    if (p->batch_records == BATCH_RECORDS || p->batch_particles + record.counts.y > capacity)
        place_batch(p, false);
    record.counts.x = p->batch_particles;
    p->batch[p->batch_records++] = record;
    p->batch_particles += record.counts.y;
}

static void upload_constants(particles *p, const ergo_step_desc *step) {
    particle_constants *constants = &p->constants;
    constants->hole_count = (uint)step->hole_count;
    for (int i = 0; i < step->hole_count; i++)
        constants->holes[i] = vec4(step->holes[i].position.x, step->holes[i].position.y, 0, 0);
    constants->has_player = step->player_count > 0 && !step->players[0].dead;
    if (constants->has_player)
        constants->player = vec2(step->players[0].position.x, step->players[0].position.y);
    gpu_upload(p->tick, 0, sizeof *constants, constants);
}

void particles_step(particles *p, const ergo_step_desc *step, uint32_t tick) {
    for (int i = 0; i < step->hole_count; i++)
        particles_spray(p, &step->holes[i], i, tick);
    p->constants.clock++;
    upload_constants(p, step);
    gpu_dispatch_indirect(p->move, p->ring, RING_BLOCKS);
    place_batch(p, true);
    gpu_dispatch_indirect(p->spark, p->ring, RING_SPARKS);
    gpu_dispatch_items(p->list, groups_for(p->constants.capacity));
}

void particles_clear(particles *p) {
    p->batch_records = p->batch_particles = 0;
    gpu_clear(p->looks, 0, p->looks->bytes);
    gpu_clear(p->expiry, 0, p->expiry->bytes);
    gpu_clear(p->ring, 0, p->ring->bytes);
}
