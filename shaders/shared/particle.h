// A particle is a slot of a ring, in two arrays: its motion, and its looks, which never change.
//
// Passes visit only the blocks of GROUP_SIZE slots that `particle_blocks` lists, in no order. The
// particles have a clock of their own, because restoring a snapshot turns the world's tick back.
#ifndef SHARED_PARTICLE_H
#define SHARED_PARTICLE_H

#include "shared/dispatch.h"

// Kinds. The first two combine, and a kind is weightless if it is odd.
#define PARTICLE_WEIGHTLESS 1u
#define PARTICLE_STEADY 2u
#define PARTICLE_SPRAY 4u
#define PARTICLE_SCORE (4u | PARTICLE_WEIGHTLESS)
#define PARTICLE_INFALL 6u
#define PARTICLE_KIND_MASK 7u

SHARED bool is_steady(uint kind) {
    return (kind & ~PARTICLE_WEIGHTLESS) == PARTICLE_STEADY;
}

// Drag, and the pull and swirl of a black hole.
#define VELOCITY_KEPT 0.96f
#define PULL_SQUARED_REACH 10000.0f
#define SWIRL_REACH 400.0f
#define SWIRL_STRENGTH 45.0f
#define SWIRL_SOFTENING 100.0f

#define PARTICLE_MAX_HOLES 16
#define PARTICLE_GONE 1e9f // the x of one that has ended early

RECORD(particle_path) {
    vec2 position;
    vec2 velocity; // which is also its latest move
};

RECORD(particle_look) {
    uint birth; // the clock before its first tick
    uint colour;
    uint traits; // life, size and kind
};

BUFFER(particle_motion, particle_path, GROUP_SIZE, particle_block, WORK)
BUFFER(particle_looks, particle_look, GROUP_SIZE, particle_block, WORK)
BUFFER(particle_expiry, uint, 1, particle_block, WORK) // the last tick with a live particle in it
BUFFER(particle_blocks, uint, 1, particle_block, WORK)

// The latest births.
RECORD(ring_batch) {
    uint first_slot;
    uint taken, limit; // the first may pass the second
    uint padding;
};

RECORD(ring_state) {
    dispatch_size blocks, sparks;
    ring_batch batch;
    float allowance_spent;
    float spark_share, spark_light; // how many of the sparks' particles are shown, and how brightly
    uint padding;
};

BUFFER(particle_ring, ring_state, ONE, particles, WORK)
BUFFER(particle_count, uint, ONE, particles, WORK)

// Where the next birth goes, which is also the oldest slot.
SHARED uint ring_next_slot(ring_batch batch, uint capacity) {
    return (batch.first_slot + (batch.taken < batch.limit ? batch.taken : batch.limit)) % capacity;
}

RECORD(particle_hole) {
    vec2 position;
    vec2 padding;
};

RECORD(particle_constants) {
    particle_hole holes[PARTICLE_MAX_HOLES];
    vec2 field_size;
    vec2 player; // where score flies to
    uint has_player;
    uint hole_count;
    uint capacity;
    uint clock;
};

BUFFER(particle_tick, particle_constants, ONE, particles, WORK)

// Life and size are stored as a few leading bits and a shift. Colour is three mantissas and a
// shared exponent.
#define LIFE_BITS 15u
#define LIFE_SHIFT 13u
#define LIFE_LIMIT (0x7FFFu << 15)
#define SIZE_BITS 7u
#define SIZE_SHIFT 3u
#define SIZE_STEPS 16.0f // in a pixel
#define COLOUR_BITS 9u
#define COLOUR_BIAS 30

SHARED uint coarse_value(uint packed_value, uint bits) {
    return (packed_value & ((1u << bits) - 1u)) << (packed_value >> bits);
}

SHARED uint particle_life(uint traits) {
    return coarse_value(traits >> LIFE_SHIFT, LIFE_BITS);
}

SHARED uint particle_size_steps(uint traits) {
    return coarse_value((traits & ((1u << LIFE_SHIFT) - 1u)) >> SIZE_SHIFT, SIZE_BITS);
}

SHARED uint colour_mantissa(uint colour, uint channel) {
    return colour >> (channel * COLOUR_BITS) & ((1u << COLOUR_BITS) - 1u);
}

SHARED int colour_exponent(uint colour) {
    return to_int(colour >> (3u * COLOUR_BITS)) - COLOUR_BIAS;
}

// Its age is 1 after its first tick, and its life after its last.
SHARED bool particle_alive(uint age, uint life, float x) {
    return age - 1u < life && x < PARTICLE_GONE;
}

#endif
