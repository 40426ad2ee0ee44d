// The pool of particles, which lives on the GPU and never affects play. It knows emits and orders
// for them (shaders/shared/emit.h, births.h), and nothing of files, handles or time: effects/ has
// those.
//
// A tick plans the births, thins the pool if it is short, places the newborn, lists the blocks in
// use and moves every particle. That is the same few dispatches however many effects are running.
// Passes and arrays that only some effects need are made when one is loaded, and run while one may
// be alive.
#pragma once

#include "gpu/ordering.h"
#include "language/effects/effect_file.h"
#include "shared/births.h"

#include <ergo/effects.h>
#include <ergo/step.h>

typedef struct particles particles;

particles *particles_create(gpu *g, const ordering *slots, const ergo_world_desc *desc);
void particles_destroy(particles *p); // accepts NULL

// These four allocate, outside a tick, and leave a failure for gpu_check. The emits come with their
// own numbers, which `first` is added to.
void particles_provide(particles *p, uint needs);
void particles_set_emits(particles *p, uint first, const compiled_emit *emits, uint count);
void particles_make_room(particles *p, uint orders, uint made_up_sources); // beyond those queued
void particles_fit_anchors(particles *p, uint count);

// Gives the spots of one picture a place in `particle_spots`. Returns false if there is none left.
bool particles_keep_spots(particles *p, const uint *spots, uint count, uint *first);
void particles_drop_spots(particles *p, uint first);

// A bullet's effects, as words.
void particles_dress(particles *p, int row, const uint effects[OCCASIONS]);

// For the next tick. `order.earlier` and `order.level` are filled in, and with `made_up` so is
// `order.source`. Without room it is dropped and counted.
void particles_order(particles *p, birth_order order, const particle_source *made_up);

// Where the next tick's anchors are written. Those from `count` on are not read.
particle_anchor *particles_anchors(particles *p, uint count);

// Says that particles with these needs may be alive for so many more ticks.
void particles_need(particles *p, uint needs, double ticks);
uint particles_needs(const particles *p);

// The slots in use after the tick before last. It does not wait.
uint particles_held(const particles *p);

typedef struct {
    const ergo_step_desc *step;
    uint32_t tick;
    bool has_walls;
    bool is_scrolled; // the field's edges are then only those of the view, and stop nothing
} particle_surroundings;

// Runs after the bullets' tick, and consumes their sparks.
void particles_step(particles *p, const particle_surroundings *around);
uint particles_clock(const particles *p);

// Runs past ticks in which only what is ordered meanwhile moves: the first is `ticks` ago.
void particles_begin_warming(particles *p, uint ticks);
void particles_warm(particles *p);
void particles_end_warming(particles *p);

// These end particles at once. The second also drops the orders.
void particles_forget(particles *p, uint first_kind, uint kinds);
void particles_clear(particles *p);

// These wait for the GPU. The second copies up to `capacity`, by slot, and returns how many.
ergo_particle_stats particles_stats(particles *p);
int particles_read(particles *p, ergo_particle_state *states, int capacity);
