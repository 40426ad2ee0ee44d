// For each slot. Pushes players' shots away from nearby black holes. Reads state; updates motion
// and course.
#include "bullets/push.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);

#define REPEL_PIXELS 250
#define REPEL_PUSH ((3 << SPEED_BITS) / 10)

void main() {
    uint slot = bullet_slot();
    uvec4 life = fetch(state, slot);
    if (!bullet_active(life, tick.now) ||
        (life.x & (BULLET_FRIENDLY | BULLET_LASER)) != BULLET_FRIENDLY)
        return;
    uvec4 path = load(motion, slot);
    // Whole pixels, rounded down, pick out the holes that are worth an exact look.
    uint nearby = 0u;
    for (uint hole = 0u; hole < tick.hole_count; hole++) {
        ivec2 pixels = abs(tick_row(TICK_HOLES, hole).xy - bullet_position(path)) >> POSITION_BITS;
        bool in_range = pixels.x * pixels.x + pixels.y * pixels.y < REPEL_PIXELS * REPEL_PIXELS;
        nearby |= in_range ? 1u << hole : 0u;
    }

    ivec2 gain = ivec2(0);
    for (; nearby != 0u; nearby &= nearby - 1u) {
        ivec2 away = bullet_position(path) - tick_row(TICK_HOLES, uint(findLSB(nearby))).xy;
        if (is_nearer(away, ivec2(REPEL_PIXELS * PIXEL, 0)))
            gain += vector_scale(vector_unit(away), REPEL_PUSH, UNIT_BITS);
    }
    if (gain != ivec2(0))
        push(slot, path, gain);
}
