// Notes that a bullet has met a wall. It counts once the contact pass has had its say.
#include "bullets/walls/meeting.glsl"

WRITES(uvec4, wall_touches);
RECASTS(bullet_motion, uvec4);
WRITES(touchers);
WRITES(wall_counters);

void note_touch(uint slot, wall_meeting met, uint time, bullet_motion path) {
    wall_touches[2u * slot] = uvec4(met.wall, time, met.normal, met.push);
    wall_touches[2u * slot + 1u] = as_uvec4(path);
    uint place = atomicAdd(wall_counters.touchers.items, 1u);
    if (place % GROUP_SIZE == 0u)
        atomicAdd(wall_counters.touchers.groups, 1u);
    touchers[place] = slot;
}
