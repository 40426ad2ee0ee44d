// The pool of particles. A particle is a slot in three arrays: its motion, its look, which stays as
// it was born, and extras that only some effects need. How it moves and is drawn is up to its kind
// (shared/emit.h).
//
// A slot is *held* from a birth to a death, as a bit in `particle_holds`, and births take the
// lowest free slots. So particles stay packed, and passes visit only the blocks of GROUP_SIZE slots
// that `particle_blocks` lists, in no order.
//
// When the pool is short, a particle stands for several: its *level* says how many, and makes it as
// much brighter. Particles have a clock of their own, because restoring a snapshot turns the
// world's tick back.
#ifndef SHARED_PARTICLE_H
#define SHARED_PARTICLE_H

#include "shared/dispatch.h"

RECORD(particle_path) {
    vec2 position;
    vec2 velocity; // which is also its latest move
};

#define PARTICLE_GONE 1e9f // the x of one that has ended early

// Read it with particle_in (particles/pool.glsl).
RECORD(particle_look) {
    uint birth;  // the clock before its first tick, which may be still to come
    uint colour; // three mantissas and a shared exponent
    uint life_size_and_crowd;
    uint kind_level_lateness_and_scale;
};

// Life and size are stored as a few leading bits and a shift.
#define LIFE_BITS 15u
#define LIFE_SHIFT 13u
#define LIFE_LIMIT (0x7FFFu << 15)
#define SIZE_BITS 8u
#define SIZE_SHIFT 2u
#define SIZE_STEPS 16.0f // in a pixel
#define SIZE_LIMIT 2040.0f
#define KIND_BITS 12u
#define LEVEL_BITS 9u
#define LEVEL_STEPS 48.0f // double its weight
#define LEVEL_LIMIT ((1u << LEVEL_BITS) - 1u)
#define LATENESS_SHIFT 21u
#define LATENESS_STEPS 16u // in a tick
#define SCALE_SHIFT 25u
#define SCALE_STEPS 12.0f // double its effect's scale
#define SCALE_OF_ONE 64u

// Crowds share a short pool equally, as far as each wants its share.
#define CROWD_BURSTS 0u
#define CROWD_STREAMS 1u
#define CROWD_OFFSPRING 2u // of other particles, and of bullets that name an effect
#define CROWD_SPARKS 3u    // of the bullets that name none
#define CROWDS 4u

RECORD(particle_extra) {
    uint origin; // where its effect was, as signed halves of ORIGIN_STEPS; or see ORIGIN_ANCHORED
    uint bond;   // the turns of its effect, as a float; in a ribbon, see BOND_
};

#define ORIGIN_STEPS 2.0f       // in a pixel
#define ORIGIN_ANCHORED 0x8000u // as the low half: the high half numbers an anchor

// In a ribbon that the CPU ordered, the slot of the particle before it and when that was born. In
// one that the GPU started, the way back to there, as half floats.
#define BOND_SLOT_MASK 0xFFFFFFu
#define BOND_SAME_TICK (1u << 24)
#define BOND_EARLIER_TICK (1u << 25)

#define HOLD_ROWS (GROUP_SIZE / 128u)

BUFFER(particle_motion, particle_path, GROUP_SIZE, particle_block, WORK)
BUFFER(particle_looks, particle_look, GROUP_SIZE, particle_block, WORK)
BUFFER(particle_extras, particle_extra, GROUP_SIZE, particle_block, OPTIONAL)
BUFFER(particle_holds, uvec4, HOLD_ROWS, particle_block, WORK)
BUFFER(particle_blocks, uint, 1, particle_block, WORK)
BUFFER(particle_vacancies, uint, 1, particle_block, WORK) // free slots in all earlier blocks

// Slots: in a tick those that thinning has freed, and in a frame those that get a quad.
BUFFER(particle_list, uint, GROUP_SIZE, particle_block, WORK)

// What a tick's passes count with atomics.
RECORD(particle_counts) {
    dispatch_size blocks;
    uint extent;       // blocks, beyond which no slot is held
    uint taken;        // slots that this tick's births have asked for
    uint victims;      // slots that thinning has freed for them
    uint events;       // may be more than fit
    uint saved_events; // which wait while an effect is warmed
    float allowance_spent;
    uint thinned; // particles that were ended early or not born; it stops at its largest
    uint seen;    // by a read
};

BUFFER(particle_counters, particle_counts, ONE, particles, WORK)

// The pull and swirl of a black hole.
#define PULL_SQUARED_REACH 10000.0f
#define SWIRL_REACH 400.0f
#define SWIRL_STRENGTH 45.0f
#define SWIRL_SOFTENING 100.0f

#define PARTICLE_MAX_HOLES 16

RECORD(particle_hole) {
    vec2 position;
    vec2 padding;
};

#define WARMING_STARTS 1u
#define WARMING_GOES_ON 2u

RECORD(particle_constants) {
    particle_hole holes[PARTICLE_MAX_HOLES];
    vec2 field_low, field_high; // its edges
    vec2 player;                // the first
    uint has_player;
    uint hole_count;
    uint capacity;
    uint clock;
    uint time;    // of the turbulence. It differs from the clock only while an effect is warmed
    uint warming; // 0 in a real tick
    uint orders;
    uint burst_particles, stream_particles; // in those
    uint world_tick;
    uint joining; // of those particles, the ones that the offspring's pass places: all or none
    uint report;  // the place in `reported_held`
    uvec2 padding;
};

// The slots held after a tick's births. Even and odd ticks have a place each, so that the CPU can
// read one while the GPU may write the other.
BUFFER(reported_held, uint, 2, particles, MAPPED)

BUFFER(particle_tick, particle_constants, ONE, particles, WORK)

// Changes particles in place: those of some kinds end, and those that were warmed join the present.
RECORD(particle_amendment) {
    uint first_kind, kinds;
    uint warm_shift; // how far behind the clock they were born
};

// A warming effect's clock is this far behind, so that to it every other particle is yet to be
// born.
#define WARM_SHIFT 0x60000000u

// A live particle as it looks now.
RECORD(particle_sighting) {
    particle_path path;
    vec4 colour;
    float size, turns;
    uint age, life; // an age of 0 marks a slot with none
};

#define READ_SLOTS 16384u

BUFFER(particle_sightings, particle_sighting, READ_SLOTS, particles, OPTIONAL)

RECORD(particle_reading) {
    uint first_slot;
    uint only_counts; // those of all listed blocks
};

#endif
