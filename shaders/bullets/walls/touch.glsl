// Notes that a bullet has met a wall. It counts once the contact pass has had its say.
#include "bullets/walls/meeting.glsl"

WRITES(wall_touches);
WRITES(touchers);
WRITES(wall_counters);

void note_touch(uint slot, wall_meeting met, uint time, bullet_motion path) {
    wall_touches[slot] = wall_touch(met.wall, time, met.normal, met.push, path);
    uint place = atomicAdd(wall_counters.touchers.items, 1u);
    if (place % GROUP_SIZE == 0u)
        atomicAdd(wall_counters.touchers.groups, 1u);
    touchers[place] = slot;
}
