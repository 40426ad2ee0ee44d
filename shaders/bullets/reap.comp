// For each slot, between ticks. Removes the cancelled bullets, as the next contact pass would.
#include "bullets/release.glsl"
#include "bullets/sparks.glsl"

layout(local_size_x = GROUP_SIZE) in;

uniform uvec4 parameters; // x: the first slot filled since the last step

UPDATES(state);
READS(motion);
READS(label);
READS(traits);

void main() {
    uint slot = gl_GlobalInvocationID.x;
    uvec4 life = load(state, slot);
    if (!has(life.x, BULLET_ALIVE) || life.z != ENDED_CANCELLED)
        return;
    uvec4 path = fetch(motion, slot);
    if (bullet_visible(life, tick.now))
        spark(SPARK_CANCEL, life.x, bullet_position(path), bullet_move(path));
    if (slot >= parameters.x)
        atomicAdd(counters[COUNTER_DIED_UNSEEN], 1u);
    release(life.x, fetch(label, slot).z, traits_unpack(fetch(traits, slot)).extra);
    state[slot] = uvec4(life.x & ~BULLET_ALIVE, life.yz, 0u);
}
