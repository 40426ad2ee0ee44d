// For each hit on a wall that the list has room for, in birth order, and each struck wall. Writes
// them to the report, and clears the sums.
#include "bullets/tick.glsl"
#include "gpu/selected.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
READS(label);
READS(wall_touches);
READS(touching_slots);
READS(wall_counters);
READS(struck_walls);
UPDATES(wall_sums);
WRITES(reported_wall_counts);
WRITES(reported_wall_hits);
WRITES(reported_wall_totals);

void main() {
    uint item = gl_GlobalInvocationID.x;
    wall_counts counts = read(wall_counters);
    counts.hits = selected_count(0);
    if (item == 0u)
        reported_wall_counts = counts;
    if (item < min(counts.hits, tick.hit_capacity)) {
        uint touch = selected_slot(item), slot = fetch(touching_slots, touch);
        bullet_label name = fetch(label, slot);
        reported_wall_hits[item] = wall_hit_record(fetch(wall_touches, touch), bullet_id(name),
                                                   fetch(state, slot).flags, name.tag_and_damage);
    }
    if (item < counts.struck) {
        uint wall = fetch(struck_walls, item);
        reported_wall_totals[item] = wall_total_record(wall, 0u, load(wall_sums, wall));
        wall_sums[wall] = wall_sum(0u, 0u);
    }
}
