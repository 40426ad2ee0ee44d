// For each slot after a compaction. Tells its script and its laser where it is now.
#include "shared/bullet.h"
#include "shared/dispatch.h"
#include "shared/laser.h"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
READS(label);
READS(traits);
WRITES(uvec4, script_heads);
WRITES(uvec4, lasers);

void main() {
    uint slot = gl_GlobalInvocationID.x;
    uint flags = fetch(state, slot).x;
    if (has(flags, BULLET_SCRIPTED))
        script_heads[fetch(label, slot).z].x = slot;
    if (has(flags, BULLET_LASER))
        lasers[laser_row(traits_unpack(fetch(traits, slot)).extra, LASER_POSE)].x = slot;
}
