// For each slot. Pulls hostile bullets that have gravity toward the black holes, by
// pull * 200 d / (|d|^2 + 100^2). Reads state and traits; updates motion and course.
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

void main() {
    uint slot = bullet_slot();
    bullet_state life = fetch(state, slot);
    bool falls = (life.flags & (BULLET_FALLS | BULLET_FRIENDLY)) == BULLET_FALLS;
    uint holes = mix(0u, tick.hole_count, bullet_active(life, tick.now) && falls);
    if (holes == 0u)
        return;
    bullet_motion path = load(motion, slot);
    ivec2 pull = ivec2(0);
    do {
        hole_pull hole = fetch_item(tick, 0, holes, --holes);
        pull += attraction(hole.position - path.position) * hole.pull >>
                (SHARE_BITS + hole.fraction_bits - SPEED_BITS);
    } while (holes != 0u);
    uint gravity = traits_unpack(fetch(traits, slot)).gravity;
    push(slot, path, ivec2(scaled(pull.x, gravity), scaled(pull.y, gravity)));
}
