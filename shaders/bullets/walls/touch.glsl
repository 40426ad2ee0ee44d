// Notes that a bullet has met a wall. It counts once the contact pass has had its say.
#include "bullets/walls/meeting.glsl"

WRITES(uvec4, wall_touches);
WRITES(touching_slots);
WRITES(touchers);
WRITES(wall_counters);
RECASTS(bullet_motion, uvec4);

// A group takes its entries in the list together, since all would otherwise fight over the counter.
shared uint group_touchers, group_start;

void note_touch(uint place, uint slot, wall_meeting met, uint time, bullet_motion path) {
    wall_touches[2u * place] = uvec4(met.wall, time, met.normal, met.push);
    wall_touches[2u * place + 1u] = as_uvec4(path);
    touching_slots[place] = slot;
}

// Every invocation calls it once, with the place of its touch or NO_INDEX.
void list_toucher(uint place) {
    bool leads = gl_LocalInvocationID.x == 0u, touches = place != NO_INDEX;
    if (leads)
        group_touchers = 0u;
    barrier();
    uint turn = touches ? atomicAdd(group_touchers, 1u) : 0u;
    barrier();
    if (leads) {
        group_start = atomicAdd(wall_counters.touchers.items, group_touchers);
        atomicMax(wall_counters.touchers.groups, groups_for(group_start + group_touchers));
    }
    barrier();
    if (touches)
        touchers[group_start + turn] = place;
}
