// Firing leaves a seed, and hatching makes the bullet of it and of its shot, which is what all the
// bullets of one fire have in common. A seed waits in the rows of the slot that its bullet will
// have.
#ifndef SHARED_SEED_H
#define SHARED_SEED_H

#include "shared/fields.h"
#include "shared/laser.h"
#include "shared/script.h"

#define SHOT_COLOURS 12u
#define SHOT_HAS_TAG 0x80000000u // from the pattern
#define SHOT_HAS_GUISE 0x40000000u
#define SHOT_MAY_ATTACH 0x20000000u
#define SHOT_HOLDS_SHOOTER 0x10000000u // as an anchor
#define SHOT_IS_SIMPLE 0x08000000u     // its script

RECORD(shot_kind) {
    uint flags;  // with no colour if an attribute gives it
    uint script; // its address
    uint tag_and_damage;
    uint rules; // the WALLING_RULES, the outfit, and the SHOT_ bits
};

// As it lies in a program, a row for each member.
RECORD(shot_rows) {
    shot_kind kind;
    packed_traits traits;
    laser_shape laser;
};

#define SHOT_KIND 0u
#define SHOT_TRAITS 1u
#define SHOT_LASER 2u
#define SHOT_ROWS 3u

// In `motion`.
RECORD(seed_flight) {
    ivec2 position;
    uint angle;
    int speed;
};

// In `label`.
RECORD(seed_source) {
    uint shot;                    // its row
    uint parent;                  // its script
    uint script_rank, laser_rank; // among the takers of those records in this tick
};

// In `course`.
RECORD(seed_extras) {
    int colour, delay, lifetime;
    uint loop_index;
};

// In `state`, and only from the machine that can change a body.
RECORD(seed_guise) {
    ivec2 offset; // from its shooter
    int scale, opacity;
};

RECORD(bullet_seed) {
    seed_flight flight;
    seed_extras extras;
    bullet_course gains; // in `rates`
    seed_guise guise;
    uint shot;
};

SHARED uint wrapped_colour(int number) {
    uint rest = int_magnitude(number) % SHOT_COLOURS;
    rest = number < 0 ? SHOT_COLOURS - rest : rest;
    return rest == 0u ? SHOT_COLOURS : rest;
}

SHARED uint overridden(uint flags, uint look, uint mask) {
    return has(look, mask) ? (flags & ~mask) | (look & mask) : flags;
}

// `look` is that of the emitter.
SHARED uint hatched_flags(shot_kind kind, seed_extras extras, uint look) {
    uint flags = kind.flags;
    if (!has(flags, BULLET_COLOUR_MASK))
        flags |= wrapped_colour(extras.colour) << BULLET_COLOUR_SHIFT;
    flags = overridden(overridden(flags, look, BULLET_STYLE_MASK), look, BULLET_COLOUR_MASK);
    return flags | (look & (BULLET_FRIENDLY | BULLET_PIERCING));
}

SHARED uint hatched_tag_and_damage(shot_kind kind, uint look) {
    return kind.tag_and_damage | (has(kind.rules, SHOT_HAS_TAG) ? 0u : look >> LOOK_TAG_SHIFT);
}

SHARED bullet_guise hatched_guise(shot_kind kind, seed_guise sown, laser_shape laser) {
    bullet_guise own = guise_with_opacity(guise_with_scale(no_guise(), sown.scale), sown.opacity);
    own = has(kind.flags, BULLET_LASER) ? guise_with_laser(own, laser) : own;
    return has(kind.rules, SHOT_HAS_GUISE) ? own : no_guise();
}

// Of a delay or a lifetime.
SHARED uint seed_ticks(int ticks) {
    return to_uint(int_clamp(ticks, 0, TICK_LIMIT));
}

#endif
