// Writes a hit to the report (shared/counters.h), if its place is within the list.
#include "bullets/tick.glsl"
#include "shared/counters.h"

WRITES(uvec4, report);

void list_hit(uint place, uint flags, uvec4 name, ivec2 move, uint target, int time,
              ivec2 position) {
    if (place >= tick.hit_capacity)
        return;
    uint row = tick.report_hits + place * HIT_ROWS;
    report[row] = uvec4(bullet_id(name), target, time);
    report[row + 1u] = uvec4(position, move);
    report[row + 2u].xy = uvec2(flags, name.w);
}
