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
    if (has(life.regions, tick.fresh_regions)) {
        life.regions &= ~tick.fresh_regions;
        state[slot].regions = life.regions;
    }
    if (!bullet_active(life, tick.now))
        return;
    uint accepting =
        has(life.flags, BULLET_FRIENDLY) ? tick.friendly_regions : tick.hostile_regions;
    bullet_motion path = fetch(motion, slot);
    ivec2 span = abs(path.move);
    bool may_hit = tick.enemy_count != 0u ||
                   boxes_meet(box_widened(path.position.xyxy, span + span.yx), tick.near_players);
    if (has(areas_near(AREA_REGIONS, box_round(path.position, path.position + path.move)).x,
            accepting & ~life.regions))
        mark(slot, may_hit ? tick.regions_take : 0u);
}
