// What the living bullets, and those that scripts may yet fire, need. A pass runs, and an optional
// array is allocated and moved, only once something needs it.
#ifndef SHARED_USES_H
#define SHARED_USES_H

#include "shared/fields.h"

#define USES_STEERING (1u << 0)
#define USES_HOMING (1u << 1)
#define USES_LIMITS (1u << 2)
#define USES_GRAVITY (1u << 3)
#define USES_SHOTS (1u << 4) // something can hit enemies
#define USES_SCRIPTS (1u << 5)
#define USES_COMBAT (1u << 6) // a pierce count, a re-hit interval or teams
#define USES_LASERS (1u << 7)
#define USES_TRAILS (1u << 8)
#define USES_PIERCING (1u << 9)
#define USES_FRIENDLY_LASERS (1u << 10)
#define USES_BOUNCES (1u << 11)
#define USES_TEAMS (1u << 12)
#define USES_ENDS (1u << 13) // reported
#define USES_PICKUPS (1u << 14)
#define USES_PACE (1u << 15)
#define USES_FULL_MACHINE (1u << 16) // shared/bytecode.h
#define USES_FAMILIES (1u << 17)
#define USES_SIGNALS (1u << 18)          // shared/reaction.h
#define USES_BROADCASTS (1u << 19)       // scripts raise signals for the whole world
#define USES_EVENTS (1u << 20)           // scripts handle walls, bounces or grazes
#define USES_SIMPLE_SCRIPTS (1u << 21)   // shared/bytecode.h
#define USES_RARE_OPCODES (1u << 22)     // shared/bytecode.h
#define USES_CHANGING_MACHINE (1u << 23) // shared/bytecode.h
#define USES_ANGLE_RAMPS (1u << 24)      // shared/script.h
#define USES_OTHER_RAMPS (1u << 25)
#define USES_RAMPS (USES_ANGLE_RAMPS | USES_OTHER_RAMPS)

// From here up, a bit for each member of bullet_fields: some bullet's has not been zero.
#define USES_FIRST_FIELD (1u << 26)

SHARED uint when(bool condition, uint bits) {
    return condition ? bits : 0u;
}

// Those of the bits above that one bullet shows, and that a census can therefore turn off.
#define USES_IN_CENSUS                                                                             \
    (USES_STEERING | USES_HOMING | USES_LIMITS | USES_GRAVITY | USES_SHOTS | USES_COMBAT |         \
     USES_LASERS | USES_PIERCING | USES_FRIENDLY_LASERS | USES_BOUNCES | USES_TEAMS | USES_ENDS |  \
     USES_PICKUPS | USES_PACE)

SHARED uint uses_of(uint flags, bullet_traits kind, bullet_combat rules) {
    bool friendly = has(flags, BULLET_FRIENDLY);
    return when(has(flags, BULLET_STEERED), USES_STEERING) | when(kind.homing != 0u, USES_HOMING) |
           when(kind.max_speed != 0, USES_LIMITS) | when(kind.bounces != 0u, USES_BOUNCES) |
           when(has(flags, BULLET_FALLS), USES_GRAVITY) | when(friendly, USES_SHOTS) |
           when(has(flags, BULLET_LASER), USES_LASERS | when(friendly, USES_FRIENDLY_LASERS)) |
           when(has(flags, BULLET_PIERCING), USES_PIERCING) |
           when((rules.hits_left | rules.rehit_ticks) != 0u, USES_COMBAT) |
           when(rules.teams != 0u, USES_COMBAT | USES_TEAMS | USES_SHOTS) |
           when(has(rules.flags, COMBAT_REPORTS_END), USES_ENDS) |
           when(has(rules.flags, COMBAT_PICKUP), USES_PICKUPS | USES_ENDS);
}

#endif
