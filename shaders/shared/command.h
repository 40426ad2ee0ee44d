// What the host sends to make bullets. One command makes a run of them, each a step on from the
// last.
#ifndef SHARED_COMMAND_H
#define SHARED_COMMAND_H

#include "shared/fields.h"
#include "shared/laser.h"

#define COMMAND_CAPACITY 4096u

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

    bullet_course course;
    bullet_fields fields;
    laser_shape laser;
    uvec2 angle_step, speed_step;
    ivec4 scatter; // x, y, angle and speed
};

BUFFER(commands, spawn_command, COMMAND_CAPACITY, simulation, WORK)

#endif
