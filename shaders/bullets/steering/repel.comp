// For each slot. Pushes players' shots away from nearby black holes. Reads state and areas; updates
// motion and course.
#include "bullets/steering/push.glsl"
#include "bullets/targets/areas.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);

#define REPEL_PUSH ((3 << SPEED_BITS) / 10)

void main() {
    uint slot = bullet_slot();
    bullet_state life = fetch(state, slot);
    if (!bullet_active(life, tick.now) ||
        (life.flags & (BULLET_FRIENDLY | BULLET_LASER)) != BULLET_FRIENDLY)
        return;
    bullet_motion path = load(motion, slot);
    uint nearby = areas_near(AREA_HOLES, path.position.xyxy).x;
    if (nearby == 0u)
        return;
    ivec2 gain = ivec2(0);
    do {
        ivec2 away = path.position - fetch_item(tick, 0, holes, uint(findLSB(nearby))).position;
        if (is_nearer(away, ivec2(REPEL_REACH, 0)))
            gain += vector_scale(vector_unit(away), REPEL_PUSH, UNIT_BITS);
    } while (next_bit(nearby));
    if (gain != ivec2(0))
        push(slot, path, gain);
}
