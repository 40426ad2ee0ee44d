// The particle simulation: a ring of floats on the GPU that never affects play.
#pragma once

#include "gpu/gpu.h"

#include <ergo/effects.h>
#include <ergo/step.h>

typedef struct particles particles;

particles *particles_create(gpu *g, const ergo_world_desc *desc);

// Runs after the bullets' tick, and consumes their sparks.
void particles_step(particles *p, const ergo_step_desc *step, uint32_t tick);

// These take effect in the next step. Their arguments have been checked.
void particles_burst(particles *p, const ergo_burst_desc *desc);
void particles_exhaust(particles *p, ergo_vec2 position, ergo_vec2 velocity, float density);
void particles_infall(particles *p, const ergo_hole *hole, float count);

// Removes them all at once, and those that are queued.
void particles_clear(particles *p);

// These wait for the GPU. The second copies up to `capacity`, oldest first, and returns how many.
int particles_count(particles *p);
int particles_read(particles *p, ergo_particle_state *states, int capacity);
