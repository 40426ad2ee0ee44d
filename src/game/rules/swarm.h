// A swarm is enemies that appear inside the field, in formations. A stage's script can send one
// group at a time, or list its groups and leave the choice to chance. Nothing is planned ahead:
// each group is chosen when it is due, and sent one enemy at a time.
#pragma once

#include "rules/script.h"

enum {
    MAX_SWARM_GROUPS = 32,
    MAX_FINALES = 8,
    MAX_TRICKLES = 4,
    SWARM_WAVE_TICKS = 1500,
    MEALS_TO_BURST = 12, // of a wild hole
};

// In the order of FORMATION_WORDS.
typedef enum {
    FORMATION_SCATTER,
    FORMATION_CORNERS,
    FORMATION_RING, // round the player
    FORMATION_WALL, // along one side
    FORMATION_SPIRAL,
    FORMATION_TOP,
} formation;

#define FORMATION_WORDS "scatter corners ring edge spiral top"

typedef struct {
    script_call body;
    formation formation;
    int first_wave;
    float size; // in its first wave, on the second difficulty
} swarm_group;

typedef struct {
    swarm_group groups[MAX_SWARM_GROUPS], finales[MAX_FINALES];
    int group_count, finale_count;
    int32_t runs;        // its waves, by itself
    int wave, last_wave; // from 1; the last is 0 if there is none
    int wave_ticks;
    int groups_sent; // in this wave

    // The group that is arriving.
    script_call body;
    formation formation;
    int sent, size;
    vec origin;
    float turns;

    // What comes by chance, on top of that.
    script_call trickles[MAX_TRICKLES];
    int trickle_count;
    int trickle_ticks; // since the start or the last death; the chance rises with them
    int most_holes;
    script_call mote; // bursts out of an overfed hole
} swarm;
