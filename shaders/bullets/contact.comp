// For each marked bullet. Adds its hits and grazes to totals, weighs it by its hits, and removes it
// if it has ended, freeing its script and its laser. Updates state; writes sparks.
#include "bullets/margin.glsl"
#include "bullets/marked.glsl"
#include "bullets/release.glsl"
#include "bullets/sparks.glsl"
#include "bullets/totals.glsl"
#include "gpu/selected.glsl"
#include "gpu/weigh.glsl"

layout(local_size_x = GROUP_SIZE) in;

UPDATES(state);

#define NO_SPARK 0xFFu

uint hit_count = 0u;
ivec2 last_hit_position = ivec2(0);

bool on_group_hit(suspect bullet, uint record, uint count, ivec2 position) {
    add_hit(record, bullet.label);
    hit_count += count;
    last_hit_position = position;
    return true;
}

bool on_hit(suspect bullet, uint target, int time, ivec2 position) {
    return on_group_hit(bullet, target, 1u, position);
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
    suspect bullet = marked_bullet(slot, load(state, slot));
    laser_news news = laser_news_of(slot, bullet.life.x);
    bool acted = bullet_active(bullet.life, tick.now);
    outcome result = {NO_INDEX, bullet_position(bullet.path), 0u};
    if (acted) {
        result = find_contacts(bullet);
        repeat_hits_on_players(bullet, news);
    }
    if (acted && news.enemies != 0u) {
        hit_count = news.enemies;
        last_hit_position = ivec2(fetch(lasers, laser_row(news.laser, LASER_CONTACT)).xy);
    }

    result.grazed &= ~(bullet.life.x >> BULLET_GRAZED_SHIFT);
    for (uint players = result.grazed; players != 0u; players &= players - 1u)
        atomicAdd(totals[findLSB(players)].w, 1u);
    if (result.stopped_by - TARGET_HOLES < TARGET_REGIONS - TARGET_HOLES)
        atomicAdd(totals[result.stopped_by].x, 1u);
    show(bullet, result, acted);

    uint flags = bullet.life.x | result.grazed << BULLET_GRAZED_SHIFT;
    ivec4 body = box_widened(ivec4(bullet.path.xyxy), sweep_extent(bullet.hitbox));
    bool gone = has(flags, BULLET_LASER) ? has(news.flags, LASER_HAS_LEFT)
                                         : has_left(flags, bullet.path, body);
    if (bullet.life.z <= tick.now || result.stopped_by != NO_INDEX || gone) {
        release(bullet.life.x, bullet.label.z, news.laser);
        flags &= ~BULLET_ALIVE;
    }
    state[slot].x = flags;
    weigh(item, uvec4(hit_count, 0u, 0u, 0u));
}
