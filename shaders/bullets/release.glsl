// Counts a bullet's death, and frees its script and its laser.
#include "bullets/counters.glsl"
#include "shared/bullet.h"
#include "shared/laser.h"

WRITES(uvec4, script_heads);
WRITES(uvec4, lasers);
WRITES(uint, free_scripts);
WRITES(uint, free_lasers);

void release(uint flags, uint script, uint laser) {
    atomicAdd(counters[COUNTER_DIED], 1u);
    if (has(flags, BULLET_SCRIPTED)) {
        script_heads[script].x = NO_INDEX;
        free_scripts[atomicAdd(counters[COUNTER_FREE_SCRIPTS], 1u)] = script;
    }
    if (has(flags, BULLET_LASER)) {
        lasers[laser_row(laser, LASER_SHAPE)].x = 0u;
        free_lasers[atomicAdd(counters[COUNTER_FREE_LASERS], 1u)] = laser;
    }
}
