// For each marked bullet, after the tally. Writes its grazes and its end to the report, in birth
// order.
#include "bullets/hits/notice.glsl"
#include "bullets/targets/targets.glsl"
#include "gpu/selected.glsl"
#include "gpu/tallied.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
READS(motion);
READS(label);
READS(traits);
READS(combat);
READS(lasers);
WRITES(reported_grazes);
WRITES(reported_ends);

// Where on its move it came nearest to a player, who stands still for this.
ivec2 nearest_point(bullet_motion path, ivec2 player) {
    ivec2 axis = vector_unit(path.move);
    int back = clamp(vector_along(path.position - player, axis), 0, vector_along(path.move, axis));
    return path.position - vector_scale(axis, back, UNIT_BITS);
}

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (!is_selected(item) || weights_of(item).yz == uvec2(0u))
        return;
    uint slot = selected_slot(item);
    uvec4 places = weights_before(item);
    notice news = notice_unpack(weights_of(item).w);
    bullet_state life = fetch(state, slot);
    bullet_motion path = fetch(motion, slot);
    bullet_label name = fetch(label, slot);
    hit_record record = {
        bullet_id(name), (fetch(combat, slot).flags & ~OUTFIT_MASK) >> COMBAT_COLLECTOR_SHIFT,
        int(news.time),  path,
        life.flags,      name.tag_and_damage,
        news.cause,      0u};
    record.path.position = point_along(path.position - path.move, path.position, int(news.time));
    if (weights_of(item).z != 0u && places.z < tick.hit_capacity)
        reported_ends[places.z] = record;

    uint laser = has(life.flags, BULLET_LASER) ? traits_unpack(fetch(traits, slot)).extra : 0u;
    for (uint left = news.grazed; left != 0u && places.y < tick.hit_capacity; left &= left - 1u) {
        record.target = uint(findLSB(left)) & 3u;
        record.path.position = has(life.flags, BULLET_LASER)
                                   ? fetch_item(lasers, laser, contacts, record.target).position
                                   : nearest_point(path, fetch(targets, record.target).to);
        reported_grazes[places.y++] = record;
    }
}
