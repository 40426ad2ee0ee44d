// The orders that wait for the next tick.
#include "particles/private.h"

#include <math.h>

enum {
    MOST_ORDERS = 1 << 17
};

static uint at_most(uint count, uint limit) {
    return count < limit ? count : limit;
}

void particles_make_room(particles *p, uint orders, uint made_up_sources) {
    order_queue *q = &p->queue;
    uint wanted = at_most(q->count + orders, MOST_ORDERS), sorted_room = q->room;
    particles_grow(p, (void **)&q->sorted, sizeof *q->sorted, &sorted_room, wanted);
    if (sorted_room >= wanted &&
        particles_grow(p, (void **)&q->orders, sizeof *q->orders, &q->room, wanted))
        gpu_provide(p->gpu, PER_PARTICLE_ORDER, q->room);
    if (particles_grow(p, (void **)&q->made_up, sizeof *q->made_up, &q->made_up_room,
                       at_most(q->made_up_count + made_up_sources, MOST_ORDERS)))
        particles_provide_sources(p);
}

// Until it is sent, a made-up source is numbered from MAX_EMITS, since the tables may yet grow.
void particles_order(particles *p, birth_order order, const particle_source *made_up) {
    order_queue *q = &p->queue;
    if (order.count == 0)
        return;
    if (q->count == q->room || (made_up && q->made_up_count == q->made_up_room)) {
        q->dropped += order.count;
        return;
    }
    if (made_up) {
        order.source = MAX_EMITS + q->made_up_count;
        q->made_up[q->made_up_count++] = *made_up;
    }
    q->orders[q->count++] = order;
}

// A crowd that asks for more than the whole pool is thinned here, so that no dispatch is larger
// than the pool. Returns how many particles are left.
static uint sort_crowd(particles *p, uint crowd, uint earlier) {
    order_queue *q = &p->queue;
    double wanted = 0, so_far = 0;
    for (uint i = q->first; i < q->count; i++)
        wanted += q->orders[i].crowd == crowd ? q->orders[i].count : 0;
    double excess = fmax(wanted / p->constants.capacity, 1);
    uint level = (uint)lround((double)LEVEL_STEPS * log2(excess)), kept = 0;
    for (uint i = q->first; i < q->count; i++) {
        birth_order order = q->orders[i];
        if (order.crowd != crowd)
            continue;
        so_far += order.count;
        uint count = (uint)(so_far / excess + 0.5) - kept;
        if (count == 0)
            continue;
        order.share_step *= (float)order.count / (float)count;
        order.count = count;
        order.level = level;
        order.earlier = earlier + kept;
        order.source += order.source >= MAX_EMITS ? p->emit_room - MAX_EMITS : 0;
        q->sorted[p->constants.orders++] = order;
        kept += count;
    }
    q->dropped += (uint64_t)wanted - kept;
    return kept;
}

void particles_send_orders(particles *p) {
    order_queue *q = &p->queue;
    particle_constants *constants = &p->constants;
    constants->orders = 0;
    constants->burst_particles = sort_crowd(p, CROWD_BURSTS, 0);
    constants->stream_particles = sort_crowd(p, CROWD_STREAMS, constants->burst_particles);
    gpu_upload(gpu_get(p->gpu, BUFFER_PARTICLE_ORDERS), 0, constants->orders * sizeof *q->sorted,
               q->sorted);
    q->count = q->first;
    if (constants->warming)
        return;
    gpu_upload(gpu_get(p->gpu, BUFFER_PARTICLE_SOURCES), p->emit_room * sizeof *q->made_up,
               q->made_up_count * sizeof *q->made_up, q->made_up);
    q->made_up_count = 0;
}
