// A family is one run of an emitter with all the bullets that descend from it. It holds what they
// read from outside themselves, and it outlasts the emitter, as they do.
//
// Families are numbered from 1 as they start, and 0 is none. The low bits of the number choose a
// record. The host passes over those whose emitters are running, so a record is used again only
// thousands of starts later, and a script that then finds another number in it ends.
#ifndef SHARED_FAMILY_H
#define SHARED_FAMILY_H

#include "shared/fields.h"

// In a number. Only a family whose pattern senses, or whose bullets fight, has a record.
#define FAMILY_RECORDED 0x80000000u

#define FAMILY_SETTINGS 16u
#define LEAST_FAMILIES 4096u

RECORD(family_record) {
    ivec2 position;  // of its emitter, at the start of the tick
    uint first_tick; // of the emitter's round, moved on by each tick of a pause
    uint number;
};

BUFFER(families, family_record, 1, family, STATE | OPTIONAL)
BUFFER(family_settings, uvec2, FAMILY_SETTINGS, family, STATE | OPTIONAL) // reals
BUFFER(family_combat, bullet_combat, 1, family, STATE | OPTIONAL)

#endif
