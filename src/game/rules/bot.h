// A bot plays through ordinary controls. It may look at the game's state, but sees bullets only
// through the engine's sensors. Its memory is not part of the game, so a replay needs no bot.
//
// To dodge, a bot gives each of nine moves a cost and takes the cheapest.
#pragma once

#include "rules/controls.h"
#include "rules/state.h"

enum {
    DODGE_MOVES = 9, // staying, then eight ways clockwise from the right
    DODGE_PROBES = 7,
    BOT_NOTES = 16,
};

typedef struct {
    ergo_sensor sensors[ERGO_MAX_SENSORS];
    int sensor_count;
    int sensed[ERGO_MAX_SENSORS]; // by those sensors, in the last step
    int last_move;
    controls held;
    int held_ticks;         // before it chooses again
    float notes[BOT_NOTES]; // the rule set's own
} bot;

// A sensor on the way of each move.
typedef struct {
    float travel_ticks;  // how far along
    float margin;        // added to the player's radius
    int lookahead_ticks; // as in ergo_sensor
    float weight;        // the cost of one bullet there; further ones cost ever less
} dodge_probe;

typedef struct {
    float speed;
    dodge_probe probes[DODGE_PROBES]; // those with no weight are left out
} dodge_style;

typedef struct {
    vec from;
    float speed;
    float costs[DODGE_MOVES];
} dodge;

// A unit vector, or zero for staying.
vec dodge_direction(int move);

// Replaces the bot's sensors with nine for each probe. More can be added after them.
void dodge_sense(bot *b, const game *g, const dodge_style *style);

// Starts with the cost of the bullets that were sensed in the same style.
dodge dodge_begin(const bot *b, const game *g, const dodge_style *style);

// Adds up to `weight` to moves that come within `clearance` of a moving point in the next `ticks`.
void dodge_avoid(dodge *d, vec position, vec velocity, float clearance, float ticks, float weight);

// Adds up to `weight` to moves that end within `clearance` of a wall after `ticks`.
void dodge_avoid_walls(dodge *d, const game *g, float clearance, float ticks, float weight);

// Adds `weight` for each tick's travel that a move loses on the way to `goal`.
void dodge_seek(dodge *d, vec goal, float weight);

// The cheapest move, which `last_move` then holds. Changing move costs `reluctance`.
vec dodge_choose(const dodge *d, bot *b, float reluctance);
