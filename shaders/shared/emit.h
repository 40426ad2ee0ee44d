// What one `emit` statement of an effect compiles to: a source, which says how its particles are
// born, a kind, which says how they move and look, and its curves as samples at even steps through
// a life. An emit has one number in all four tables, and an effect's emits are neighbours.
//
// Angles are in turns. Members are grouped so that a plain particle fetches one row of its kind to
// move and one to be drawn.
#ifndef SHARED_EMIT_H
#define SHARED_EMIT_H

#include "shared/art.h"
#include "shared/particle.h"

#define MAX_EMITS (1u << KIND_BITS)

// An effect in one word: its first emit, and how many it has. Zero is none.
#define EFFECT_COUNT_BITS 7u
#define EFFECT_TRAILS (1u << 20)   // it is left along a move, rather than started at its end
#define EFFECT_IS_USUAL (1u << 21) // a bullet's, because its style names none

SHARED uint effect_word(uint first, uint count) {
    return count != 0u ? first | count << KIND_BITS : 0u;
}

SHARED uint effect_first(uint word) {
    return word & (MAX_EMITS - 1u);
}

SHARED uint effect_end(uint word) {
    return effect_first(word) + (word >> KIND_BITS & ((1u << EFFECT_COUNT_BITS) - 1u));
}

RECORD(float_range) {
    float low, high;
};

#define SHAPE_BOX 0u    // `far` is its half size
#define SHAPE_LINE 1u   // from `near` to `far`, with kinks of up to `twist`
#define SHAPE_RING 2u   // of `radius`, perhaps in `parts` arms
#define SHAPE_SPRITE 3u // `parts` spots from `first_spot`; `far` is its size, `near` a spot's

#define SOURCE_EVEN_PLACES 1u
#define SOURCE_EVEN_ANGLES 2u
#define SOURCE_OUTWARD 4u   // its angles are measured from the way out of the shape
#define SOURCE_EXPLOSIVE 8u // speed.high * (1 - 1/u), with u from 1 to 10
#define SOURCE_TAKES_TINT 16u
#define SOURCE_IS_TINTED 32u // the host's tint multiplies its colour

#define FOR_EVER 0xFFFFFFFFu

RECORD(particle_source) {
    float_range count;
    float rate, per_pixel;

    uint start, duration, period; // ticks. A burst has no duration, and no period means once
    uint kind;

    vec2 near, far;
    float_range radius;
    float twist, arm_width;
    uint shape, parts, first_spot;
    uint flags;

    vec2 offset, velocity;
    float_range speed, angle;
    float_range life, size;
    float inherit, sidestep;
    float turn_rate, sway;

    vec4 colour, second_colour;
    float glint, hue_spread, bands, band_depth;
    float sway_rate;
    uint ribbon; // its number among its effect's streams of ribbon
    uvec2 padding;
};

#define KIND_KEEPS_SPEED 1u
#define KIND_SETTLED 2u // it starts at the speed at which its forces and its drag balance
#define KIND_BOUNCES_AT_EDGES 4u
#define KIND_DIES_AT_EDGES 8u
#define KIND_BOUNCES_OFF_WALLS 16u
#define KIND_DIES_ON_WALLS 32u
#define KIND_CARRIED 64u
#define KIND_SEEKS_PLAYER 128u // who is its attractor

#define FORM_STREAK 0u
#define FORM_GLOW 1u
#define FORM_DISC 2u
#define FORM_RING 3u
#define FORM_SMOKE 4u
#define FORM_FLARE 5u
#define FORM_SHARD 6u
#define FORM_RIBBON 7u
#define FORM_SPRITE 8u
#define FORM_SHOCK 9u

// `drawing` is a form, a batch and these flags.
#define DRAWING_FORM_MASK 15u
#define DRAWING_BATCH_SHIFT 4
#define DRAWING_TINT_STOPS 256u // its own colour shows only through the stages' `tint`
#define DRAWING_ALIGNED 512u    // with its travel

// Each batch is one draw: three for each layer, and one for the usual streaks and dots.
#define BLEND_ALPHA 0u
#define BLEND_ADD 1u
#define BLEND_BEND 2u
#define BLENDS 3u
#define PARTICLE_LAYERS 5u
#define BATCH_PLAIN (BLENDS * PARTICLE_LAYERS)

SHARED uint drawing_batch(uint drawing) {
    return drawing >> DRAWING_BATCH_SHIFT & 15u;
}

// What particles can need, besides a bit for each batch. The rest of it costs nothing.
#define NEEDS_BATCHES ((1u << BATCH_PLAIN) - 1u)
#define NEEDS_RICH_MOVES (1u << 15)
#define NEEDS_EVENTS (1u << 16)
#define NEEDS_WALLS (1u << 17)
#define NEEDS_ART (1u << 18)
#define NEEDS_BITS 19

RECORD(particle_kind) {
    float kept; // of its velocity, each tick
    float holes;
    float homing;
    uint flags;

    uint drawing;
    float stretch;    // ticks of travel
    float dims_below; // a speed
    float least_opacity;

    vec2 gravity;
    float most_kept, bounciness;
    float_range pull, swirl;
    vec2 attractor;
    float attraction, capture;
    float turbulence, eddy, churn;
    float reach; // of its attractor; or 0

    uint on_birth, on_death, on_collide, trail; // effects

    float_range rotation, spin;
    float aspect, thickness, bend;
    float frame_ticks; // or 0 for once through in its life
    uint frames, columns;
    uint art_flags, padding;
    art_source art; // its first frame
};

// 120 steps put a sample on every stop of most curves.
#define STAGES 121u

// Pairs of half floats. Size is a factor. Heat is from -1 to 1, and purity is how much of its grey
// is taken out.
RECORD(particle_stage) {
    uint red_and_green, blue_and_tint;
    uint size_and_opacity, heat_and_purity;
};

// Factors. That of the spin is summed so far, as a share of the life.
RECORD(particle_pace) {
    float speed, spun, attraction, turbulence;
};

// Sources go on past the emits, with those that the host's calls make up for one tick.
BUFFER(particle_sources, particle_source, 1, particle_source, WORK)
BUFFER(particle_kinds, particle_kind, 1, emit, WORK)
BUFFER(particle_stages, particle_stage, STAGES, emit, WORK)
BUFFER(particle_paces, particle_pace, STAGES, emit, WORK)

// An opaque pixel of a sprite, from its centre, as signed shares of its size.
#define PICTURE_SPOTS 8192u
#define SPOTTED_PICTURES 64u

BUFFER(particle_spots, uint, PICTURE_SPOTS *SPOTTED_PICTURES, particles, OPTIONAL)

#endif
