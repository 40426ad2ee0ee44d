// For each slot. Reads state and updates motion. Marks the bullets that need a closer look. Those
// near a wall are set aside, unmoved, for the pass that casts them.
//
// This is the one pass that every bullet pays for, so everything else is left to the marked ones.
// llvmpipe pays for branches that are not taken, so there is a pass for each usual mix of things.
#include "bullets/hits/advancing.glsl"

#ifdef WITH_SHAPES
#include "bullets/walls/nearing.glsl"
#else
#define needs_casting(slot, life, path) false
#endif

layout(local_size_x = GROUP_SIZE) in;

READS(state);
UPDATES(motion);

void main() {
    uint slot = bullet_slot();
    bullet_state life = fetch(state, slot);
    bullet_motion path = load(motion, slot);
    ivec2 to = position_clamp(path.position + path.move);
    bool waits = needs_casting(slot, life, path);
    uint channel = channel_after(life, path.position, to, path.move, tick.expiry_channel);
    channel = mix(channel, ASIDE, waits);
    motion[slot].position = bullet_active(life, tick.now) && !waits ? to : path.position;
    if (channel != NO_INDEX)
        mark(slot, channel);
}
