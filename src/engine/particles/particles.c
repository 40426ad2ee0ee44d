// The ring, and the order of a tick's passes.
#include "particles/private.h"

#include "shared/hash.h"

#include <assert.h>

static_assert(PARTICLE_MAX_HOLES == ERGO_MAX_HOLES, "every hole pulls the particles");

particles *particles_create(gpu *g, const ergo_world_desc *desc) {
    particles *p = gpu_allocate(g, 1, sizeof *p);
    if (!p)
        return NULL;
    p->constants.capacity = (uint)desc->particle_capacity;
    p->constants.field_size = vec2(desc->field_size.x, desc->field_size.y);
    p->software = gpu_get_limits(g)->software;
    p->seed = hash_mix((uint)desc->seed, (uint)(desc->seed >> 32));
    p->gpu = g;
    gpu_provide(g, PER_PARTICLES, 1);
    gpu_provide(g, PER_PARTICLE_BLOCK, groups_for(p->constants.capacity));
    p->move = gpu_compute(g, "particles/move", "particles/move.comp");
    p->plan = gpu_compute(g, "particles/births", "particles/plan.comp");
    p->burst = gpu_compute(g, "particles/births", "particles/burst.comp");
    p->spark = gpu_compute(g, "particles/births", "particles/spark.comp");
    p->list = gpu_compute(g, "particles/list", "particles/list.comp");
    p->count = gpu_compute(g, "particles/count", "particles/count.comp");
    if (!gpu_failed(g))
        gpu_upload(gpu_get(p->gpu, BUFFER_PARTICLE_TICK), 0, sizeof p->constants, &p->constants);
    return p;
}

static void upload_constants(particles *p, const ergo_step_desc *step) {
    particle_constants *constants = &p->constants;
    constants->hole_count = (uint)step->hole_count;
    for (int i = 0; i < step->hole_count; i++)
        constants->holes[i].position = vec2(step->holes[i].position.x, step->holes[i].position.y);
    constants->has_player = step->player_count > 0 && !step->players[0].dead;
    if (constants->has_player)
        constants->player = vec2(step->players[0].position.x, step->players[0].position.y);
    gpu_upload(gpu_get(p->gpu, BUFFER_PARTICLE_TICK), 0, sizeof *constants, constants);
}

void particles_step(particles *p, const ergo_step_desc *step, uint32_t tick) {
    for (int i = 0; i < step->hole_count; i++)
        particles_spray(p, &step->holes[i], i, tick);
    p->constants.clock++;
    upload_constants(p, step);
    gpu_resource *ring = gpu_get(p->gpu, BUFFER_PARTICLE_RING);
    gpu_dispatch_indirect(p->move, ring, GPU_ROW(ring_state, blocks));
    particles_place(p, true);
    gpu_dispatch_indirect(p->spark, ring, GPU_ROW(ring_state, sparks));
    gpu_dispatch_items(p->list, groups_for(p->constants.capacity));
}

void particles_clear(particles *p) {
    p->batch_records = p->batch_particles = 0;
    const gpu_id cleared[] = {BUFFER_PARTICLE_LOOKS, BUFFER_PARTICLE_EXPIRY, BUFFER_PARTICLE_RING};
    for (size_t i = 0; i < sizeof cleared / sizeof *cleared; i++)
        gpu_clear(gpu_get(p->gpu, cleared[i]), 0, gpu_get(p->gpu, cleared[i])->bytes);
}
