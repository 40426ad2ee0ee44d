// A particle is a slot of a ring, in two arrays:
//
//   particle_motion  floats: xy position; zw velocity, which is also its latest move
//   particle_looks   never changed: x the clock before its first tick; y colour; z life, size, kind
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

// Rows of `particle_ring`.
#define RING_BLOCKS 0u // a dispatch over `particle_blocks`
#define RING_SPARKS 1u // a dispatch over this tick's sparks
#define RING_BATCH 2u  // x the first slot of the latest births; y how many; z the limit of y
#define RING_THRIFT 3u // floats: x allowance spent; y the share of sparks shown; z their light
#define RING_ROWS 4u
#define RING_WORD_TAKEN (RING_BATCH * 4u + 1u)

// Where the next birth goes, which is also the oldest slot.
SHARED uint ring_next_slot(uvec4 batch, uint capacity) {
    return (batch.x + (batch.y < batch.z ? batch.y : batch.z)) % capacity;
}

RECORD(particle_constants) {
    vec4 holes[PARTICLE_MAX_HOLES]; // xy; first, so that they can be fetched as rows
    vec2 field_size;
    vec2 player; // where score flies to
    uint has_player;
    uint hole_count;
    uint capacity;
    uint clock;
};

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
