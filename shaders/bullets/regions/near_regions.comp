// For each slot, before the move. Reads motion and areas. Makes bullets forget the regions whose
// slots have been reused, and marks those near a region that has not affected them: in channel 1 if
// they may also be about to hit something.
#include "bullets/targets/areas.glsl"
#include "gpu/mark.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(motion);
UPDATES(state);

void main() {
    uint slot = bullet_slot();
    bullet_state life = load(state, slot);
    bullet_motion path = fetch(motion, slot);
    uint met = life.regions & ~tick.fresh_regions;
    uint accepting =
        mix(tick.hostile_regions, tick.friendly_regions, has(life.flags, BULLET_FRIENDLY));
    ivec2 span = abs(path.move);
    bool near_player =
        boxes_meet(box_widened(path.position.xyxy, span + span.yx), tick.near_players);
    uint channel = mix(0u, tick.regions_take, tick.enemy_count != 0u || near_player);
    uint near = areas_near(AREA_REGIONS, box_round(path.position, path.position + path.move)).x;
    near &= mix(0u, accepting & ~met, bullet_active(life, tick.now));
    if (met != life.regions)
        state[slot].regions = met;
    if (near != 0u)
        mark(slot, channel);
}
