// Asking for particles. The CPU sends *orders*, each for one emit and one tick. Particles and
// bullets raise *events*, each for a whole effect. The plan says how many of either the pool can
// take.
#ifndef SHARED_BIRTHS_H
#define SHARED_BIRTHS_H

#include "shared/emit.h"

#define NO_ANCHOR 0xFFFFFFFFu
#define RIBBONS_OF_ANCHOR 4u

// What changes within the tick is given at its start, and by what it gains.
RECORD(birth_order) {
    vec2 position, move;
    float turns, turn_gain;        // of the effect
    float heading, heading_gain;   // added to its particles' angles, and to round shapes
    vec4 tint;                     // with an alpha of 0 if there is none
    float first_share, share_step; // of the tick, before the first birth and between births
    float scale;
    uint seed;
    uint earlier; // particles in earlier orders; those of bursts come first
    uint count;
    uint source, anchor;
    uint level, crowd;
    uvec2 padding;
};

BUFFER(particle_orders, birth_order, 1, particle_order, WORK)

// How a running effect moved in a tick: a point p went along by
// move + (p - start) * swing, as complex numbers.
RECORD(anchor_step) {
    vec2 start, move;
    vec2 swing, padding;
};

RECORD(particle_anchor) {
    anchor_step now, before;
};

BUFFER(particle_anchors, particle_anchor, 1, particle_anchor, WORK)
BUFFER(ribbon_tails, uint, RIBBONS_OF_ANCHOR, particle_anchor, WORK) // the latest slot of each

RECORD(particle_event) {
    vec2 position, move; // its latest, which ended there
    uint colour;
    uint effect;
    uint age_level_and_scale; // the second and third as in a particle_look
    uint seed;
};

#define EVENT_CAPACITY 65536u

BUFFER(particle_events, particle_event, EVENT_CAPACITY, particles, OPTIONAL)

// For each style and then each outfit (shared/fields.h), the effect of each kind of spark
// (shared/spark.h), and then of these.
#define OCCASION_BIRTH 14u
#define OCCASION_TRAIL 15u
#define OCCASIONS 16u
#define DRESSED_ROWS 1024u

BUFFER(style_effects, uint, DRESSED_ROWS *OCCASIONS, particles, WORK)

RECORD(birth_plan) {
    dispatch_size thinning, offspring;

    uint held;        // slots, after the births
    uint trail_level; // each trail that is raised stands for so many
    uvec2 padding;

    uint extent;        // blocks that have `particle_vacancies`
    uint vacant_within; // free slots in them
    uint vacant;        // and in the whole pool
    uint lanes;         // invocations for each spark or event

    uint kept_bursts, kept_streams; // particles of the orders
    uint sparks, first_event;

    uvec4 levels; // the least for each crowd

    float spark_share, spark_light;   // of the usual sparks' particles
    float spark_weight, event_weight; // for those that did not fit in their lists
};

BUFFER(particle_plan, birth_plan, ONE, particles, WORK)

// Particles that start together are dimmed, so that many make a richer cloud and not a white one.
#define CROWDING_START 300.0f
#define CROWDING_DIMS 0.6f

#endif
