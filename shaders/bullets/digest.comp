// For each slot. Adds a hash of its bullet or emitter thread to `digest`. Sums do not depend on
// order, and no slot, record or address goes in.
#include "shared/bullet.h"
#include "shared/dispatch.h"
#include "shared/emitter.h"
#include "shared/hash.h"
#include "shared/laser.h"
#include "shared/script.h"

layout(local_size_x = GROUP_SIZE) in;

uniform uvec4 parameters; // x slots of emitters' threads; y slots to include

READS(motion);
READS(state);
READS(label);
READS(course);
READS(rates);
READS(traits);
READS(lasers);
READS(script_heads);
READS(script_registers);
READS(script_ramps);
READS(emitter_orders);
WRITES(uint, digest);

uvec2 absorb_script(uvec2 sum, uint script) {
    uvec4 head = fetch(script_heads, script);
    sum = hash_absorb(sum, uvec4(head.yz, 0u, 0u));
    sum = hash_absorb(sum, fetch(script_registers, script * REGISTER_ROWS + REGISTER_SEQUENCE));
    sum = hash_absorb(sum, fetch(script_registers, script * REGISTER_ROWS + REGISTER_SETTING));
    for (uint ramps = head.z & SCRIPT_RAMPS; ramps != 0u; ramps &= ramps - 1u)
        sum = hash_absorb(sum, fetch(script_ramps, script * RAMP_ROWS + uint(findLSB(ramps))));
    return sum;
}

uvec2 absorb_traits(uvec2 sum, uint slot, uint flags) {
    uvec4 kind = fetch(traits, slot);
    if (has(flags, BULLET_LASER)) {
        uint laser = traits_unpack(kind).extra;
        kind.w -= laser;
        sum = hash_absorb(sum, fetch(lasers, laser_row(laser, LASER_SHAPE)));
        sum = hash_absorb(sum, fetch(lasers, laser_row(laser, LASER_TIMERS)));
    }
    return hash_absorb(hash_absorb(sum, kind), fetch(rates, slot));
}

// A thread's slot holds nothing of use until the thread's first tick.
bool is_running_thread(uint slot) {
    if (slot >= parameters.x)
        return false;
    uvec4 play = fetch(emitter_orders, slot / EMITTER_THREADS * ORDER_ROWS + ORDER_PLAY);
    return play.x != EMITTER_STOPPED && slot % EMITTER_THREADS < play.z &&
           fetch(label, slot).x == play.w;
}

void main() {
    uint slot = gl_GlobalInvocationID.x;
    uvec4 life = fetch(state, slot);
    bool is_thread = is_running_thread(slot);
    if (slot >= parameters.y || !(is_thread || has(life.x, BULLET_ALIVE)))
        return;
    uvec4 name = fetch(label, slot);
    uvec2 sum = hash_absorb(name.xy, uvec4(life.xyz, name.w));
    sum = hash_absorb(hash_absorb(sum, fetch(motion, slot)), fetch(course, slot));
    sum = absorb_traits(sum, slot, life.x);
    if (is_thread || has(life.x, BULLET_SCRIPTED))
        sum = absorb_script(sum, name.z);
    atomicAdd(digest[0], sum.x);
    atomicAdd(digest[1], sum.y);
}
