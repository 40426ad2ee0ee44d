// Notes that a bullet has met a wall. It counts once the contact pass has had its say.
#include "bullets/walls/meeting.glsl"

WRITES(uvec4, wall_touches);
WRITES(touching_slots);
WRITES(touchers);
WRITES(wall_counters);
WRITES(counters);
RECASTS(bullet_motion, uvec4);

// A group takes its entries in the list together, since all would otherwise fight over the counter.
shared uint group_counts; // of touches, and above those of removals
shared uint group_start;

void note_touch(uint place, uint slot, wall_meeting met, uint time, bullet_motion path) {
    wall_touches[2u * place] = uvec4(met.wall, time, met.normal, met.push);
    wall_touches[2u * place + 1u] = as_uvec4(path);
    touching_slots[place] = slot;
}

// Every invocation calls it once, with the place of its touch or NO_INDEX.
void finish_casts(uint place, bool is_removed) {
    bool leads = gl_LocalInvocationID.x == 0u, touches = place != NO_INDEX;
    if (leads)
        group_counts = 0u;
    barrier();
    uint turn = atomicAdd(group_counts, uint(touches) | uint(is_removed) << 16) & 0xFFFFu;
    barrier();
    if (leads) {
        uint count = group_counts & 0xFFFFu;
        group_start = atomicAdd(wall_counters.touchers.items, count);
        atomicMax(wall_counters.touchers.groups, groups_for(group_start + count));
        atomicAdd(counters.removed_by_casts, group_counts >> 16);
    }
    barrier();
    if (touches)
        touchers[group_start + turn] = place;
}
