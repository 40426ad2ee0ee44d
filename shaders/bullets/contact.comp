// For each marked bullet. Adds its hits and grazes to totals, weighs it by its hits, and removes it
// if it has ended, freeing its script and its laser. Updates state; writes sparks.
#include "bullets/contacts.glsl"
#include "bullets/release.glsl"
#include "bullets/sparks.glsl"
#include "gpu/selected.glsl"
#include "gpu/weigh.glsl"

layout(local_size_x = GROUP_SIZE) in;

UPDATES(state);
WRITES(uvec4, totals);

#define NO_SPARK 0xFFu

uint hit_count = 0u;
ivec2 last_hit_position = ivec2(0);

void on_hit(suspect bullet, uint target, int time, ivec2 position) {
    uint damage = bullet.label.w >> 16;
    atomicAdd(totals[target].x, 1u);
    if (atomicAdd(totals[target].y, damage) > ~damage)
        atomicAdd(totals[target].z, 1u);
    hit_count++;
    last_hit_position = position;
}

// A curved laser stays until its tail has left too.
bool has_left(suspect bullet) {
    bool trails = has(bullet.life.x, BULLET_LASER) && bullet.ray.shape.x == LASER_CURVED;
    return !box_holds(tick.bounds, bullet.ray.head) &&
           !(trails &&
             boxes_meet(tick.bounds, box_round(beam_node(bullet.ray, 0u),
                                               beam_node(bullet.ray, bullet.ray.pieces / 2u))));
}

bool crossed_a_wall(suspect bullet) {
    ivec4 field = ivec4(0, 0, tick.field);
    ivec4 path = ivec4(bullet.path);
    return has(bullet.life.x, BULLET_FRIENDLY) && box_holds(field, path.xy - path.zw) &&
           !box_holds(field, path.xy);
}

void show(suspect bullet, outcome result, bool acted) {
    uint kind = NO_SPARK;
    ivec2 position = result.position;
    if (bullet.life.z == ENDED_CANCELLED && bullet_visible(bullet.life, tick.now - 1u))
        kind = SPARK_CANCEL;
    if (result.grazed != 0u)
        kind = SPARK_GRAZE;
    if (result.stopped_by != NO_INDEX) {
        kind = SPARK_SWALLOW;
    } else if (acted && crossed_a_wall(bullet)) {
        kind = SPARK_WALL;
        position = clamp(position, ivec2(0), tick.field);
    }
    if (hit_count != 0u) {
        kind = SPARK_HIT;
        position = last_hit_position;
    }
    if (kind != NO_SPARK)
        spark(kind, bullet.life.x, position, bullet_move(bullet.path));
}

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (!is_selected(item))
        return;
    uint slot = selected_slot(item);
    suspect bullet = suspect_at(slot, load(state, slot));
    bool acted = bullet_active(bullet.life, tick.now);
    outcome result = {NO_INDEX, bullet_position(bullet.path), 0u};
    if (acted)
        result = find_contacts(bullet);

    result.grazed &= ~(bullet.life.x >> BULLET_GRAZED_SHIFT);
    for (uint players = result.grazed; players != 0u; players &= players - 1u)
        atomicAdd(totals[findLSB(players)].w, 1u);
    if (result.stopped_by - TARGET_HOLES < TARGET_REGIONS - TARGET_HOLES)
        atomicAdd(totals[result.stopped_by].x, 1u);
    show(bullet, result, acted);

    uint flags = bullet.life.x | result.grazed << BULLET_GRAZED_SHIFT;
    if (bullet.life.z <= tick.now || result.stopped_by != NO_INDEX || has_left(bullet)) {
        release(bullet.life.x, bullet.label.z, bullet.ray.laser);
        flags &= ~BULLET_ALIVE;
    }
    state[slot].x = flags;
    weigh(item, uvec4(hit_count, 0u, 0u, 0u));
}
