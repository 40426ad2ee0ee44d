// What the files of the pool share.
#pragma once

#include "particles/particles.h"

typedef struct {
    birth_order *orders, *sorted;
    particle_source *made_up;
    uint count, room;
    uint made_up_count, made_up_room;
    uint first;       // the orders before it wait while an effect is warmed
    uint64_t dropped; // particles
} order_queue;

struct particles {
    gpu *gpu;
    const ordering *slots;
    particle_constants constants;
    uint64_t ticks, needed_until[NEEDS_BITS];
    uint provided;
    vec2 field_size;
    bool has_walls;
    uint last_ordered;     // particles, in the tick before
    uint64_t unsure_until; // the tick from which the report counts all that warming has added

    compiled_emit *emits; // a copy of the tables, for when they grow
    uint emit_room;
    uint64_t spotted; // a bit for each picture's place that is taken
    order_queue queue;
    particle_anchor *anchors;
    uint anchor_count, anchor_room;
    uint8_t marks_bullets[DRESSED_ROWS]; // whether it has an effect for a birth or a trail
    uint marked_styles;
    uint8_t is_dressed[DRESSED_ROWS]; // whether it has an effect of its own for any occasion
    uint dressed_styles;

    gpu_pass *plan, *thin, *ordered, *offspring, *list, *plain_move;
    gpu_pass *rich_move, *walled_move, *bullets, *amend, *read; // NULL until they are needed
};

// tables.c. The first grows an array to at least `wanted` zeroed elements, doubling `*room`, and
// returns whether it did.
bool particles_grow(particles *p, void **array, size_t size, uint *room, uint wanted);
void particles_provide_sources(particles *p);

// queue.c. Hands the orders to the GPU, and describes them in the constants.
void particles_send_orders(particles *p);
