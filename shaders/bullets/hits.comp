// For each marked bullet, after the tally of hits. Writes its hits to the report, in birth order.
#include "bullets/contacts.glsl"
#include "gpu/selected.glsl"
#include "gpu/tallied.glsl"
#include "shared/counters.h"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
WRITES(uvec4, report);

uint place;

void on_hit(suspect bullet, uint target, int time, ivec2 position) {
    if (place < tick.hit_capacity) {
        uint row = tick.report_hits + place * HIT_ROWS;
        report[row] = uvec4(bullet.label.xy, target, time);
        report[row + 1u] = uvec4(position, bullet.path.zw);
        report[row + 2u].xy = uvec2(bullet.life.x, bullet.label.w);
    }
    place++;
}

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (!is_selected(item) || weights_of(item).x == 0u)
        return;
    place = weights_before(item).x;
    if (place >= tick.hit_capacity)
        return;
    uint slot = selected_slot(item);
    suspect bullet = suspect_at(slot, fetch(state, slot));
    // A laser that has just ended has lost its kind, which matters only to a straight one.
    bullet.ray.shape.x = LASER_STRAIGHT;
    find_contacts(bullet);
}
