// For each slot, before the move. Reads motion and areas. Makes bullets forget the regions whose
// slots have been reused, and marks those near a region that has not affected them: in channel 1 if
// they may also be about to hit something.
#include "bullets/areas.glsl"
#include "gpu/mark.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(motion);
UPDATES(state);

void main() {
    uint slot = bullet_slot();
    uvec4 life = load(state, slot);
    if (has(life.w, tick.fresh_regions)) {
        life.w &= ~tick.fresh_regions;
        state[slot].w = life.w;
    }
    if (!bullet_active(life, tick.now))
        return;
    uint accepting = has(life.x, BULLET_FRIENDLY) ? tick.friendly_regions : tick.hostile_regions;
    ivec4 path = ivec4(fetch(motion, slot));
    ivec2 span = abs(path.zw);
    bool may_hit = tick.enemy_count != 0u ||
                   boxes_meet(box_widened(path.xyxy, span + span.yx), tick.near_players);
    if (has(areas_near(AREA_REGIONS, box_round(path.xy, path.xy + path.zw)).x, accepting & ~life.w))
        mark(slot, may_hit ? tick.regions_take : 0u);
}
