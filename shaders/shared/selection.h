// Choosing live bullets, and what can then be done to them.
#ifndef SHARED_SELECTION_H
#define SHARED_SELECTION_H

#include "shared/fields.h"
#include "shared/script.h"

#define CHOOSES_HOSTILE 1u
#define CHOOSES_FRIENDLY 2u
#define CHOOSES_PICKUPS 4u
#define CHOOSES_INSIDE 8u
#define CHOOSES_OUTSIDE 16u

// A style or a family of zero is any, and so is a tag of NO_INDEX.
RECORD(bullet_filter) {
    uvec2 first_id;
    uvec2 id_count;
    ivec2 centre, half_size;
    int radius;
    uint flags; // the CHOOSES_ bits
    uint tag, style;
    uint family;
    uint unused;
    uvec2 also_unused;
};

#define CHANGE_CANCELS 1u
#define CHANGE_TO_PICKUPS 2u
#define CHANGE_AIMS 4u
#define CHANGE_COURSE 8u
#define CHANGE_PACE 16u
#define CHANGE_SIDE 32u
#define CHANGE_COMBAT 64u
#define CHANGE_FILTERS 128u // the slots were chosen by their places alone
#define FACTOR_BITS 16
#define FULL_PACE (1u << FACTOR_BITS)

RECORD(bullet_change) {
    bullet_combat rules;
    ivec2 aim;
    uint turn;
    int speed_factor;
    uint flags;                 // the CHANGE_ bits
    uint flag_mask, set_flags;  // of the bullet
    uint label_mask, set_label; // of its tag and damage
    uint pace, last_paced_tick;
    uint first_unseen; // the slots from here on were spawned since the last step
};

// The script that an emitter gives to bullets which it did not fire.
RECORD(adoption) {
    script_origin origin;
    ivec2 emitter_position;
    uint address;
    uint walling; // WALLING_TELLS if it has a handler for solid walls
};

// A paced bullet has a tick of its own, in which it steers and runs its script, whenever `phase`
// comes round. In the world's ticks until the next, it makes a share of that move.
RECORD(bullet_pace) {
    uint slowing; // FULL_PACE less that share
    uint phase;
    uint last_tick;
    uint is_held; // back, in this tick, from the passes that steer and run scripts
};

// What the host is told of a bullet.
RECORD(bullet_sighting) {
    bullet_motion path;
    bullet_state life;
    bullet_label name;
    bullet_course heading;
    bullet_guise guise;
};

RECORD(query_place) {
    uint query;
    uint first, room; // in the list of sightings
};

#define MOST_QUERIES 16u

BUFFER(chosen_by, bullet_filter, ONE, simulation, WORK)
BUFFER(change, bullet_change, ONE, simulation, WORK)
BUFFER(adopter, adoption, ONE, simulation, WORK)
BUFFER(pace, bullet_pace, 1, slot, STATE | OPTIONAL)
BUFFER(reported_counts, uint, MOST_QUERIES, simulation, MAPPED)
BUFFER(reported_sightings, bullet_sighting, 1, hit, MAPPED)

#endif
