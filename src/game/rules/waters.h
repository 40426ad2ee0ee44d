// Rivers and what goes with them, as plain data: tracks that bodies and holes ride, lances, the
// ship's shield and the prize. Scripts make them (rules/words/waters.c), and rules/waters runs them
// in any rule set. Each follows from the game's tick alone, so its course can be foretold.
#pragma once

#include "rules/outbox.h"

enum {
    MAX_RIVERS = 32,
    MAX_RIDERS = 32,
    MAX_LANCES = 8,
    RIVER_BANDS = 5,
};

// An ellipse. At `start_tick` its rider is `start_turns` round it.
typedef struct {
    vec centre, reach;
    int lap_ticks; // negative for anticlockwise
    float start_turns;
    int start_tick;
} track_path;

// A body that glides onto a track from `boarded_tick`.
typedef struct {
    uint32_t body_id; // 0 for a free place
    int boarded_tick;
    track_path path;
} rider;

// Where a river or a lance comes from: a body, or else a place that its owner moves.
typedef struct {
    int32_t in_use;
    uint32_t body_id;
    vec offset; // from the body
    vec position;
    float facing_turns; // of the body
    float distance;     // from there to the mouth
    ergo_style style;
    float scale;
    ergo_side side;
} outlet;

// In the order of RIVER_WORDS.
typedef enum {
    RIVER_RIBBON, // bands of colour side by side
    RIVER_BRAID,  // thin bands that wind round each other
    RIVER_TIDE,   // one band, whose colours follow each other through a surge
} river_kind;

#define RIVER_WORDS "ribbon braid tide"

typedef struct {
    outlet source;
    river_kind kind;
    int start_tick; // from which its bearing turns and sways
    int flood_tick; // from which its surges count

    int copies;       // evenly round the source
    int32_t mirrored; // the second copy is the first one's mirror image, left to right
    float bearing_turns;
    int32_t relative; // to the facing of its body
    int lap_ticks;    // of the bearing; 0 for none
    float sway_turns;
    int sway_ticks;
    float slant_turns; // of the flow from the bearing

    float width;        // at the mouth
    float spread_turns; // above 0
    float speed;
    float shear; // how much faster the last band is than the first
    float drag, gravity;
    float curl_turns; // in each tick
    vec fall;         // velocity gained in each tick
    int life_ticks;
    int strands;   // in a band
    float density; // multiplies them
    int tag;
    ergo_colour colours[RIVER_BANDS];

    // With no flow it never stops, and with no cycle it flows once.
    struct {
        int start_tick, flow_ticks, cycle_ticks;
    } surge;
} river;

typedef struct {
    outlet source;
    vec target;
    int rest_ticks;
    int age_ticks; // negative while it rests; then comes the warning, then the jet
} lance;

typedef struct {
    int full_ticks; // for which a full meter lasts; 0 for no shield
    float density;  // of the rivers, which divides the charge that each bullet gives
    float energy;   // from 0 to 1
    float charge;   // from 0 to 1
    int region;     // 0 while it is down
    int32_t spent;  // it ran out, and cannot rise until it has some energy again
} shield;

typedef struct {
    int rest_ticks; // between two; 0 for none at all
    int points, for_a_bomb;
    vec position;
    int ticks_left; // none is on the field at 0
    int wait_ticks;
    int taken;
} star_prize;

typedef struct {
    int wet_tick; // nothing flows before it, since the ship died
    river rivers[MAX_RIVERS];
    rider riders[MAX_RIDERS];
    lance lances[MAX_LANCES];
    shield shield;
    star_prize prize;
} waters;
