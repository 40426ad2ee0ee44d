// Writes a hit to the report (shared/counters.h), if its place is within the list.
#include "bullets/tick.glsl"
#include "shared/counters.h"

WRITES(reported_hits);

void list_hit(uint place, uint flags, bullet_label name, ivec2 move, uint target, int time,
              ivec2 position) {
    if (place < tick.hit_capacity)
        reported_hits[place] =
            hit_record(bullet_id(name), target, time, bullet_motion(position, move), flags,
                       name.tag_and_damage, 0u, 0u);
}
