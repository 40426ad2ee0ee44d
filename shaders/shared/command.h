// What the host sends to make bullets. One command makes a run of them, each a step on from the
// last.
#ifndef SHARED_COMMAND_H
#define SHARED_COMMAND_H

#include "shared/prelude.h"

#define COMMAND_PLACE 0u
#define COMMAND_STATE 1u
#define COMMAND_LABEL 2u
#define COMMAND_COURSE 3u
#define COMMAND_RATES 4u
#define COMMAND_TRAITS 5u
#define COMMAND_LASER 6u
#define COMMAND_STEPS 7u
#define COMMAND_SCATTER 8u
#define COMMAND_ROWS 9u

// Steps are wides with 32 more fraction bits than what they add to.
RECORD(spawn_command) {
    ivec2 position;
    uint first;       // bullets in the earlier commands of the batch
    uint first_laser; // lasers among those

    uint flags;
    uint start; // tick of the first move
    uint lifetime;
    uint aimed;

    uint tag_and_damage;
    int radius;
    uvec2 delay_step;

    uvec4 course, rates, traits, laser;
    uvec2 angle_step, speed_step;
    ivec4 scatter; // x, y, angle and speed
};

#endif
