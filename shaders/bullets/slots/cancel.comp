// For each slot. Reads state and label, and ends the bullets with a tag or of a side.
#include "shared/bullet.h"
#include "shared/dispatch.h"

layout(local_size_x = GROUP_SIZE) in;

PARAMETERS(cancel_filter);
UPDATES(state);
READS(label);

void main() {
    uint slot = gl_GlobalInvocationID.x;
    bullet_state life = load(state, slot);
    cancel_filter wanted = given();
    if ((life.flags & wanted.flag_mask) == wanted.flags &&
        (fetch(label, slot).tag_and_damage & wanted.tag_mask) == wanted.tag)
        state[slot].last_tick = ENDED_CANCELLED;
}
