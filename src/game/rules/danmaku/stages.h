// Danmaku's stages as data. A stage is a timetable of waves and then a boss; a wave joins a body, a
// flight and a pattern, and a boss is a list of phases with a pattern each. Nothing in the tables
// depends on the difficulty, which reaches the patterns as their `$rank`.
#pragma once

#include "rules/danmaku/state.h"

// X(constant, file in assets/patterns/danmaku)
#define DANMAKU_PATTERN_LIST(X)                                                                    \
    X(DART, "dart")                                                                                \
    X(FAN, "fan")                                                                                  \
    X(HALO, "halo")                                                                                \
    X(PINWHEEL, "pinwheel")                                                                        \
    X(LANCE, "lance")                                                                              \
    X(FOUNTAIN, "fountain")                                                                        \
    X(LATTICE, "lattice")                                                                          \
    X(WHIP, "whip")                                                                                \
    X(MARIGOLD, "marigold")                                                                        \
    X(SUNDIAL, "sundial")                                                                          \
    X(PROMINENCE, "prominence")                                                                    \
    X(SUNFLOWER, "sunflower")                                                                      \
    X(SNOWFLAKE, "snowflake")                                                                      \
    X(COMET, "comet")                                                                              \
    X(AURORA, "aurora")                                                                            \
    X(SHEPHERDS, "shepherds")                                                                      \
    X(PRISM, "prism")                                                                              \
    X(LENS, "lens")                                                                                \
    X(PULSAR, "pulsar")                                                                            \
    X(GALAXY, "galaxy")                                                                            \
    X(SUPERNOVA, "supernova")                                                                      \
    X(FRAME_DRAG, "frame_drag")                                                                    \
    X(EVENT_HORIZON, "event_horizon")

typedef enum {
    FIRE_OWN, // the body's own gun: a gunner's aimed shot, and for the rest nothing
#define X(constant, file) FIRE_##constant,
    DANMAKU_PATTERN_LIST(X)
#undef X
    DANMAKU_FIRES,
} danmaku_fire;

// An enemy's `kind`.
typedef enum {
    BODY_GUNNER,
    BODY_MOTH,
    BODY_ROTOR,
    BODY_LANCER,
    BODY_CARRIER, // its death turns the bullets round it into score
    BODY_BOSS,
} danmaku_body;

typedef enum {
    FLIGHT_HOVER, // the gunner's
    FLIGHT_POST,  // deeper, and for less long
    FLIGHT_SIEGE, // slowly in, and a long stay
    FLIGHT_DIVE,  // straight down the field
    FLIGHT_DIP,   // down, slowing, and back up
    FLIGHT_HOOK,  // down, and round to the right
    FLIGHT_CROSS, // in from the left, sagging across the field
    FLIGHT_LOOP,  // in from the left, with a full circle on the way
    DANMAKU_FLIGHTS,
} danmaku_flight;

enum {
    DANMAKU_STAGES = 3,
    DANMAKU_MOST_WAVES = 20,
    DANMAKU_MOST_PHASES = 6,
};

typedef enum {
    SIDE_LEFT,  // as written
    SIDE_RIGHT, // its mirror image
    SIDE_BOTH,
} danmaku_side;

// `count` enemies, one every `interval_ticks`. They enter `along` the edge that their flight starts
// from, each `step` further than the last.
typedef struct {
    int tick;
    danmaku_body body;
    danmaku_flight flight;
    danmaku_fire fire;
    danmaku_side side;
    int count, interval_ticks;
    float along, step;
} danmaku_wave;

typedef struct {
    const char *name;
    int pattern;
    int health, seconds;
    float roam; // how far to either side the boss may wander; 0 for lasers and standing bullets
} danmaku_phase;

typedef struct {
    const char *name, *boss_name, *boss_title;
    ergo_colour colour;
    int bonus;     // for capturing a phase at once; it falls to half by the time limit
    int boss_tick; // when the boss comes
    danmaku_wave waves[DANMAKU_MOST_WAVES];
    danmaku_phase phases[DANMAKU_MOST_PHASES];
} danmaku_stage;

extern const danmaku_stage danmaku_stages[DANMAKU_STAGES];

int danmaku_phase_count(const danmaku_stage *stage);

static inline bool danmaku_is_rush(const game *g) {
    return g->setup.foreign_count > 0;
}

// In a boss rush, this is a stage with no waves whose one phase stands for every file.
const danmaku_stage *danmaku_stage_of(const game *g);
