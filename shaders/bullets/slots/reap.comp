// For each slot, between ticks. Removes the cancelled bullets, as the next contact pass would.
// Those whose end is to be reported are left to that.
#include "bullets/slots/release.glsl"
#include "bullets/sparks.glsl"

layout(local_size_x = GROUP_SIZE) in;

PARAMETERS(slot_range); // filled since the last step
UPDATES(state);
READS(motion);
READS(label);
READS(traits);
READS(combat);

void main() {
    uint slot = gl_GlobalInvocationID.x;
    bullet_state life = load(state, slot);
    if (!has(life.flags, BULLET_ALIVE) || life.last_tick != ENDED_CANCELLED ||
        has(fetch(combat, slot).flags, COMBAT_REPORTS_END))
        return;
    bullet_motion path = fetch(motion, slot);
    if (bullet_visible(life, tick.now))
        spark(SPARK_CANCEL, life.flags, outfit_of(fetch(combat, slot).flags), path.position,
              path.move);
    if (slot >= given().first)
        atomicAdd(counters.died_unseen, 1u);
    release(life.flags, fetch(label, slot).script, traits_unpack(fetch(traits, slot)).extra);
    state[slot] = bullet_state(life.flags & ~BULLET_ALIVE, life.first_tick, life.last_tick, 0u);
}
