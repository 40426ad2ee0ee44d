// The pool's life, and the order of a tick's passes.
#include "particles/private.h"

#include "shared/fields.h"

#include "basics/count.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

static_assert(PARTICLE_MAX_HOLES == ERGO_MAX_HOLES, "every hole pulls the particles");
static_assert(ERGO_MAX_PARTICLES <= BOND_SLOT_MASK, "a ribbon can name any slot");
static_assert(DRESSED_ROWS == 1 << OUTFIT_BITS && DRESSED_ROWS > ERGO_MAX_STYLES,
              "any style or outfit can have effects");

enum {
    FEW_ORDERED = 8192 // particles, which are not worth a pass of their own
};

particles *particles_create(gpu *g, const ordering *slots, const ergo_world_desc *desc) {
    particles *p = gpu_allocate(g, 1, sizeof *p);
    if (!p)
        return NULL;
    p->gpu = g;
    p->slots = slots;
    p->constants.capacity = (uint)desc->particle_capacity;
    p->constants.field_high = p->field_size = vec2(desc->field_size.x, desc->field_size.y);
    gpu_provide(g, PER_PARTICLES, 1);
    gpu_provide(g, PER_PARTICLE_BLOCK, groups_for(p->constants.capacity));
    particles_fit_anchors(p, 1);
    particles_make_room(p, 1, 1);
    p->plan = gpu_compute(g, "particles/plan", "particles/births/plan.comp");
    p->thin = gpu_compute(g, "particles/plan", "particles/births/thin.comp");
    p->ordered = gpu_compute(g, "particles/births", "particles/births/ordered.comp");
    p->offspring = gpu_compute(g, "particles/births", "particles/births/offspring.comp");
    p->list = gpu_compute(g, "particles/list", "particles/births/list.comp");
    p->plain_move = gpu_compute(g, "particles/move", "particles/moves/plain.comp");
    if (!gpu_failed(g))
        gpu_upload(gpu_get(g, BUFFER_PARTICLE_TICK), 0, sizeof p->constants, &p->constants);
    return p;
}

void particles_destroy(particles *p) {
    if (!p)
        return;
    free(p->emits);
    free(p->anchors);
    free(p->queue.orders);
    free(p->queue.sorted);
    free(p->queue.made_up);
}

void particles_provide(particles *p, uint needs) {
    gpu *g = p->gpu;
    if (needs)
        gpu_want(g, BUFFER_PARTICLE_EXTRAS);
    if (needs & NEEDS_EVENTS)
        gpu_want(g, BUFFER_PARTICLE_EVENTS);
    if (!p->amend)
        p->amend = gpu_compute(g, "particles/amend", "particles/amend.comp");
    if ((needs & NEEDS_RICH_MOVES) && !p->rich_move)
        p->rich_move = gpu_compute(g, "particles/move", "particles/moves/rich.comp");
    if ((needs & NEEDS_WALLS) && !p->walled_move)
        p->walled_move = gpu_compute(g, "particles/move", "particles/moves/walled.comp");
    if (p->marked_styles > 0 && !p->bullets)
        p->bullets = gpu_compute(g, "particles/bullets", "particles/bullets.comp");
    gpu_warm(g);
    p->provided |= gpu_failed(g) ? 0 : needs;
}

void particles_need(particles *p, uint needs, double ticks) {
    uint64_t until = isfinite(ticks) ? p->ticks + (uint64_t)ticks + 1 : UINT64_MAX;
    for (int bit = 0; needs >> bit; bit++)
        if ((needs >> bit & 1) && p->needed_until[bit] < until)
            p->needed_until[bit] = until;
}

uint particles_needs(const particles *p) {
    uint needs = 0;
    for (int bit = 0; bit < NEEDS_BITS; bit++)
        needs |= (uint)(p->needed_until[bit] > p->ticks) << bit;
    return needs & p->provided;
}

uint particles_clock(const particles *p) {
    return p->constants.clock;
}

static void upload_constants(particles *p) {
    gpu_upload(gpu_get(p->gpu, BUFFER_PARTICLE_TICK), 0, sizeof p->constants, &p->constants);
}

uint particles_held(const particles *p) {
    const uint *reported = gpu_get(p->gpu, BUFFER_REPORTED_HELD)->mapped;
    return reported[p->ticks % 2];
}

// The last fence came after the tick before last. Since then only orders and the usual sparks,
// which have an eighth of the pool at most, can have added to it, unless effects raise others.
static bool may_be_short(const particles *p, uint ordered) {
    return p->constants.warming || p->ticks < p->unsure_until || p->dressed_styles > 0 ||
           particles_needs(p) & NEEDS_EVENTS ||
           (uint64_t)particles_held(p) + p->last_ordered + ordered > p->constants.capacity / 2;
}

static void run_tick(particles *p) {
    particle_constants *constants = &p->constants;
    gpu_resource *plan = gpu_get(p->gpu, BUFFER_PARTICLE_PLAN);
    uint needs = particles_needs(p);
    bool is_rich = needs & NEEDS_RICH_MOVES;
    gpu_pass *move = (needs & NEEDS_WALLS) && p->has_walls ? p->walled_move
                     : is_rich                             ? p->rich_move
                                                           : p->plain_move;
    constants->clock++;
    constants->time++;
    particles_send_orders(p);
    uint ordered = constants->burst_particles + constants->stream_particles;
    bool thins = may_be_short(p, ordered);
    p->last_ordered = ordered;
    constants->joining = ordered <= FEW_ORDERED ? ordered : 0;
    constants->report = p->ticks % 2;
    upload_constants(p);
    if (is_rich)
        gpu_upload(gpu_get(p->gpu, BUFFER_PARTICLE_ANCHORS), 0,
                   p->anchor_count * sizeof *p->anchors, p->anchors);

    if (p->marked_styles > 0 && p->bullets && !constants->warming)
        ordering_for_slots(p->slots, p->bullets);
    gpu_dispatch(p->plan, 1, 1);
    if (thins)
        gpu_dispatch_indirect(p->thin, plan, GPU_ROW(birth_plan, thinning));
    if (ordered > FEW_ORDERED)
        gpu_dispatch_items(p->ordered,
                           ordered < constants->capacity ? ordered : constants->capacity);
    gpu_dispatch_indirect(p->offspring, plan, GPU_ROW(birth_plan, offspring));
    gpu_dispatch_items(p->list, groups_for(constants->capacity));
    gpu_dispatch_indirect(move, gpu_get(p->gpu, BUFFER_PARTICLE_COUNTERS),
                          GPU_ROW(particle_counts, blocks));
}

void particles_step(particles *p, const particle_surroundings *around) {
    const ergo_step_desc *step = around->step;
    particle_constants *constants = &p->constants;
    constants->hole_count = (uint)step->hole_count;
    for (int i = 0; i < step->hole_count; i++)
        constants->holes[i].position = vec2(step->holes[i].position.x, step->holes[i].position.y);
    constants->has_player = step->player_count > 0 && !step->players[0].dead;
    if (constants->has_player)
        constants->player = vec2(step->players[0].position.x, step->players[0].position.y);
    constants->field_low = around->is_scrolled ? vec2(-PARTICLE_GONE, -PARTICLE_GONE) : vec2(0, 0);
    constants->field_high =
        around->is_scrolled ? vec2(PARTICLE_GONE, PARTICLE_GONE) : p->field_size;
    constants->world_tick = around->tick;
    p->has_walls = around->has_walls;
    run_tick(p);
    p->ticks++;
}

static void amend(particles *p, particle_amendment change) {
    gpu_give(p->amend, &change, sizeof change);
    gpu_dispatch_items(p->amend, p->constants.capacity);
}

void particles_begin_warming(particles *p, uint ticks) {
    gpu_borrow(p->gpu);
    p->queue.first = p->queue.count;
    p->constants.warming = WARMING_STARTS;
    p->constants.clock -= WARM_SHIFT + ticks;
    p->constants.time -= ticks;
}

void particles_warm(particles *p) {
    run_tick(p);
    p->constants.warming = WARMING_GOES_ON;
}

void particles_end_warming(particles *p) {
    p->queue.first = 0;
    p->constants.warming = 0;
    p->unsure_until = p->ticks + 2;
    p->constants.clock += WARM_SHIFT;
    upload_constants(p);
    amend(p, (particle_amendment){.warm_shift = WARM_SHIFT});
    gpu_give_back(p->gpu);
}

// An event that is waiting may name one of the kinds, so they all go.
void particles_forget(particles *p, uint first_kind, uint kinds) {
    amend(p, (particle_amendment){first_kind, kinds, 0});
    gpu_clear(gpu_get(p->gpu, BUFFER_PARTICLE_COUNTERS), offsetof(particle_counts, events),
              sizeof(uint));
}

void particles_clear(particles *p) {
    static const gpu_id cleared[] = {BUFFER_PARTICLE_LOOKS, BUFFER_PARTICLE_HOLDS,
                                     BUFFER_PARTICLE_COUNTERS, BUFFER_PARTICLE_PLAN};
    for (int i = 0; i < COUNT_OF(cleared); i++)
        gpu_clear(gpu_get(p->gpu, cleared[i]), 0, gpu_get(p->gpu, cleared[i])->bytes);
    for (int bit = 0; bit < NEEDS_BITS; bit++)
        p->needed_until[bit] = 0;
    p->queue.count = p->queue.made_up_count = 0;
    p->queue.dropped = 0;
}
