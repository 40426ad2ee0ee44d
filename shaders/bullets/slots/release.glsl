// Counts a bullet's death, and frees its script and its laser.
#include "bullets/counters.glsl"
#include "shared/bullet.h"
#include "shared/laser.h"

WRITES(script_heads);
WRITES(lasers);
WRITES(free_scripts);
WRITES(free_lasers);

void release(uint flags, uint script, uint laser) {
    atomicAdd(counters.died, 1u);
    if (has(flags, BULLET_SCRIPTED)) {
        script_heads[script].slot = NO_INDEX;
        free_scripts[atomicAdd(counters.free_scripts, 1u)] = script;
    }
    if (has(flags, BULLET_LASER)) {
        lasers[laser].shape.kind = 0u;
        free_lasers[atomicAdd(counters.free_lasers, 1u)] = laser;
    }
}
