// The options of a fire and of its bullet: which there are, and what the tree makes of them.
#pragma once

#include "language/spell/lowering/lowering.h"

typedef enum {
    OPTION_ALONG,
    OPTION_COUNT,
    OPTION_RING,
    OPTION_FAN,
    OPTION_SPREAD,
    OPTION_STACK,
    OPTION_SPEED_STEP,
    OPTION_AT, // this and all later ones can also go on a bullet
    OPTION_OFFSET,
    OPTION_RADIUS,
    OPTION_STYLE,
    OPTION_COLOUR,
    OPTION_DELAY,
    OPTION_LIFETIME,
    OPTION_TURN_RATE,
    OPTION_SPEED_RATE,
    OPTION_ACCEL,
    OPTION_SCALE,
    OPTION_OPACITY,
    OPTION_LASER,
    OPTION_LASER_LENGTH,
    OPTION_LASER_WIDTH,
    OPTION_LASER_WARNING,
    OPTION_TAG,
    OPTION_DAMAGE,
    OPTION_MIN_SPEED,
    OPTION_MAX_SPEED,
    OPTION_DRAG,
    OPTION_SPIN,
    OPTION_HOMING,
    OPTION_BOUNCES,
    OPTION_GRAVITY,
    OPTION_WALLS,
    OPTION_WALL_BOUNCES,
    OPTION_BIRTH, // these five are in the order of tree_occasion
    OPTION_TRAIL,
    OPTION_GRAZE,
    OPTION_HIT,
    OPTION_CANCEL,
    OPTION_SPEED, // the course comes last, since `aim` in it depends on the place
    OPTION_ANGLE,
    OPTION_VELOCITY,
    OPTIONS,
} option_id;

typedef struct {
    const syntax *given[OPTIONS]; // or NULL
    bool is_bullets[OPTIONS];
    value values[OPTIONS];
    bool has_unknown; // which may be the one that another needs
} option_set;

// Notes a list of them. The fire's must come first, and outrank the bullet's.
void options_gather(lowering *l, option_set *set, const syntax *first, bool is_bullets);
void options_check(lowering *l, const option_set *set);

// Lowers those of the fire or of the bullet from `first` up to `end`, in the present frame.
void options_lower(lowering *l, option_set *set, option_id first, option_id end, bool is_bullets);

// All but the style, the place and the course.
void options_apply(lowering *l, const option_set *set, tree_node *fire, tree_extras *extras);

// outfits.c. Gives the number of the outfit that the options name, or 0.
int outfit_named(lowering *l, const option_set *set);
