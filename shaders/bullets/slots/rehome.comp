// For each slot after a compaction. Tells its script and its laser where it is now.
#include "shared/bullet.h"
#include "shared/dispatch.h"
#include "shared/laser.h"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
READS(label);
READS(traits);
WRITES(script_heads);
WRITES(lasers);

void main() {
    uint slot = gl_GlobalInvocationID.x;
    uint flags = fetch(state, slot).flags;
    if (has(flags, BULLET_SCRIPTED))
        script_heads[fetch(label, slot).script].slot = slot;
    if (has(flags, BULLET_LASER))
        lasers[traits_unpack(fetch(traits, slot)).extra].pose.slot = slot;
}
