// For each place in a query's list, and at least once. Reports how many bullets are chosen, and the
// oldest of them.
#include "gpu/selected.glsl"

layout(local_size_x = GROUP_SIZE) in;

PARAMETERS(query_place);
READS(motion);
READS(state);
READS(label);
READS(course);
READS(guise);
WRITES(reported_counts);
WRITES(reported_sightings);

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (item == 0u)
        reported_counts[given().query] = selected_count(0u);
    if (item >= given().room || !is_selected(item))
        return;
    uint slot = selected_slot(item);
    reported_sightings[given().first + item] =
        bullet_sighting(fetch(motion, slot), fetch(state, slot), fetch(label, slot),
                        fetch(course, slot), fetch(guise, slot));
}
