// For each slot. Pulls hostile bullets that have gravity toward the black holes, by
// pull * 200 d / (|d|^2 + 100^2). Reads state and traits; updates motion and course.
//
// The including pass defines MOST_HOLES. There is no loop, so that every index is a constant; the
// places that are left over have no pull.
#include "bullets/steering/push.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
READS(traits);

#define SOFTENING_QUARTERS 400
#define SHARE_BITS 14

// 2^31 / value to 14 bits, for a value from 2^15 to 2^16. This runs for every bullet and hole, so
// it keeps to single-word products.
uint short_reciprocal(uint value) {
    uint estimate = 92521u - (value * 61681u >> 16);
    estimate = estimate * ((0u - value * estimate) >> 16) >> 15;
    return estimate * ((0u - value * estimate) >> 16) >> 15;
}

// As a share of the hole's pull.
ivec2 attraction(ivec2 offset) {
    ivec2 quarters = clamp((offset + PIXEL / 8) >> (POSITION_BITS - 2), -32000, 32000);
    uint square = uint(quarters.x * quarters.x + quarters.y * quarters.y +
                       SOFTENING_QUARTERS * SOFTENING_QUARTERS);
    // findMSB, which llvmpipe is slow at. A float holds these 24 bits exactly.
    int top = (floatBitsToInt(float(int(square >> 8))) >> 23) - 127 + 8;
    int factor = int(short_reciprocal(square >> (top - 15)) * uint(2 * SOFTENING_QUARTERS) >> 10);
    int shift = top + 6 - SHARE_BITS;
    return (quarters * factor + (1 << (shift - 1))) >> shift;
}

int scaled(int pull, uint gravity) {
    return speed_clamp(wide_to_int(wide_sar(wide_mul_int(pull, int(gravity)), GRAVITY_BITS)));
}

ivec2 pull_of(ivec2 offset, int pull, int fraction_bits) {
    return attraction(offset) * pull >> (SHARE_BITS + fraction_bits - SPEED_BITS);
}

#define PULL(at, hole)                                                                             \
    pull_of(stored_tick.holes[hole].position - at, stored_tick.holes[hole].pull,                   \
            stored_tick.holes[hole].fraction_bits)
#define PULL_OF_FOUR(at, hole)                                                                     \
    (hole < MOST_HOLES                                                                             \
         ? PULL(at, hole) + PULL(at, hole + 1) + PULL(at, hole + 2) + PULL(at, hole + 3)           \
         : ivec2(0))

void main() {
    uint slot = bullet_slot();
    bullet_state life = fetch(state, slot);
    bullet_motion path = load(motion, slot);
    ivec2 pull = PULL_OF_FOUR(path.position, 0) + PULL_OF_FOUR(path.position, 4) +
                 PULL_OF_FOUR(path.position, 8) + PULL_OF_FOUR(path.position, 12);
    bool falls = (life.flags & (BULLET_FALLS | BULLET_FRIENDLY)) == BULLET_FALLS;
    if (!falls || !bullet_active(life, tick.now))
        return;
    uint gravity = traits_unpack(fetch(traits, slot)).gravity;
    push(slot, path, ivec2(scaled(pull.x, gravity), scaled(pull.y, gravity)));
}
