// The fight as data: for each phase, how the boss and the black holes move and what rivers flow.
// All of it is a function of the phase's clock, so the course of a river can be foretold.
#pragma once

#include "rules/horizon/state.h"

enum {
    HORIZON_PHASES = 5,
    PHASE_RIVERS = 3,
    RIVER_BANDS = 5,
};

// An ellipse.
typedef struct {
    vec centre, reach;
    int lap_ticks; // negative for anticlockwise
    float start_turns;
} track;

typedef enum {
    RIVER_RIBBON, // bands of colour side by side
    RIVER_BRAID,  // thin bands that wind round each other
    RIVER_TIDE,   // one band, whose colours follow each other through a surge
} river_kind;

// Where a river rises, and which way it sets out.
typedef struct {
    int copies;    // evenly round the source; 0 for no river
    bool mirrored; // the second copy is the first one's mirror image, left to right
    bool on_rim;   // of a circle that holds the field; otherwise on the boss
    float bearing_turns;
    int lap_ticks; // of the bearing; 0 for none
    float sway_turns;
    int sway_ticks;
    float slant_turns; // of the flow from the bearing
} river_source;

typedef struct {
    river_kind kind;
    river_source source;
    float width;        // at the spring
    float spread_turns; // above 0
    float speed;
    float shear; // how much faster the last band is than the first
    float drag;
    int life_ticks;
    int strands; // in a band, on the easiest difficulty
    ergo_colour colours[RIVER_BANDS];
    struct {
        int start_tick, flow_ticks, cycle_ticks; // with no cycle it never stops
    } surge;
} river;

typedef struct {
    const char *name, *hint;
    ergo_colour colour; // of the boss
    int health;
    int lance_rest_ticks;
    track boss;
    struct {
        int count;
        float radius, pull;
        ergo_colour colour;
        track tracks[PHASE_HOLES];
    } holes;
    river rivers[PHASE_RIVERS];
} phase_plan;

extern const phase_plan horizon_phases[HORIZON_PHASES];

typedef struct {
    float density; // of the rivers
    float health;  // of the boss
    float lance_rest;
    int shield_ticks; // on a full meter
} horizon_level;

const horizon_level *horizon_level_of(const game *g);
