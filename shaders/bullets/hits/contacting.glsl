// For each marked bullet. Adds its hits and grazes to totals, weighs it by its hits, listed grazes
// and reported end, and removes it if it has ended, freeing its script and its laser. Updates
// state; writes sparks.
#include "bullets/hits/margin.glsl"
#include "bullets/hits/marked.glsl"
#include "bullets/hits/notice.glsl"
#include "bullets/hits/totals.glsl"
#include "bullets/slots/release.glsl"
#include "bullets/sparks.glsl"
#include "gpu/selected.glsl"
#include "gpu/weigh.glsl"

layout(local_size_x = GROUP_SIZE) in;

UPDATES(state);
UPDATES(script_heads);
UPDATES(combat);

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

bool left_the_field(suspect bullet) {
    ivec4 field = tick.field_box;
    bullet_motion path = bullet.path;
    return has(bullet.life.flags, BULLET_FRIENDLY) && box_holds(field, path.position - path.move) &&
           !box_holds(field, path.position);
}

void show(suspect bullet, outcome result, bool acted) {
    uint kind = NO_SPARK;
    ivec2 position = result.position;
    if (bullet.life.last_tick == ENDED_CANCELLED && bullet_visible(bullet.life, tick.now - 1u))
        kind = SPARK_CANCEL;
    if (result.grazed != 0u)
        kind = SPARK_GRAZE;
    if (result.stopped_by != NO_INDEX) {
        kind = SPARK_SWALLOW;
    } else if (acted && !is_walled(bullet.life.flags) && left_the_field(bullet)) {
        kind = SPARK_WALL;
        position = clamp(position, tick.field_box.xy, tick.field_box.zw);
    }
    if (hit_count != 0u) {
        kind = SPARK_HIT;
        position = last_hit_position;
    }
    if (kind != NO_SPARK)
        spark(kind, bullet.life.flags, outfit_of(bullet.rules.flags), position, bullet.path.move);
}

// Only a laser gets this far without being stopped.
bool is_spent(suspect bullet) {
    return FIGHTS && bullet.rules.hits_left != 0u && hit_count >= bullet.rules.hits_left;
}

uint cause_of_end(suspect bullet, outcome result) {
    uint last_tick = bullet.life.last_tick;
    if (result.stopped_by != NO_INDEX)
        return is_a_body(result.stopped_by) ? END_BY_HIT : END_SWALLOWED;
    if (is_spent(bullet))
        return END_BY_HIT;
    if (has(bullet.rules.flags, COMBAT_COLLECTED))
        return END_COLLECTED;
    if (is_walled(bullet.life.flags))
        return END_AT_WALL;
    if (last_tick == ENDED_CANCELLED || bullet.cutoff != NEVER)
        return END_CANCELLED;
    return last_tick == ENDED_QUIETLY ? END_VANISHED
           : last_tick <= tick.now    ? END_OF_LIFETIME
                                      : END_BEYOND_MARGIN;
}

// A bullet with handlers that has crossed the whole margin in one move stays for them to run.
bool awaits_handlers(suspect bullet) {
    return has(bullet.life.flags, BULLET_SCRIPTED) &&
           box_holds(tick.field_box, bullet.path.position - bullet.path.move) &&
           has(load(script_heads, bullet.label.script).flags, SCRIPT_HANDLES);
}

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (!is_selected(item))
        return;
    uint slot = selected_slot(item);
    suspect bullet = marked_bullet(slot, load(state, slot));
    laser_news news = laser_news_of(slot, bullet.life.flags);
    bool acted = bullet_active(bullet.life, tick.now);
    outcome result = {NO_INDEX, uvec2(0u, NEVER), bullet.path.position, 0u, 0u};
    if (acted) {
        result = find_contacts(bullet);
        repeat_hits_on_players(bullet, news);
    }
    if (acted && news.enemies != 0u) {
        hit_count = news.enemies;
        last_hit_position = fetch_item(lasers, news.laser, contacts, 0).position;
    }

    result.grazed &= ~(bullet.life.flags >> BULLET_GRAZED_SHIFT);
    for (uint players = result.grazed; players != 0u; players &= players - 1u)
        atomicAdd(totals[findLSB(players)].grazes, 1u);
    if (result.stopped_by - TARGET_HOLES < TARGET_REGIONS - TARGET_HOLES)
        atomicAdd(totals[result.stopped_by].count, 1u);
    show(bullet, result, acted);

    uint flags = bullet.life.flags | result.grazed << BULLET_GRAZED_SHIFT;
    ivec4 body = box_widened(bullet.path.position.xyxy, sweep_extent(bullet.hitbox));
    bool gone = has(flags, BULLET_LASER) ? has(news.flags, LASER_HAS_LEFT)
                                         : has_left(flags, bullet.guise, bullet.path, body);
    gone = gone && !awaits_handlers(bullet);
    bool ends = bullet.life.last_tick <= tick.now || result.stopped_by != NO_INDEX || gone ||
                is_spent(bullet);
    if (FIGHTS && !ends && bullet.rules.hits_left != 0u && hit_count != 0u)
        combat[slot].hits_left = bullet.rules.hits_left - hit_count;
    if (ends) {
        release(bullet.life.flags, bullet.label.script, news.laser);
        flags &= ~BULLET_ALIVE;
    }
    if (is_walled(flags) && result.stopped_by != NO_INDEX) // it never got there
        flags |= BULLET_CUT_SHORT;
    state[slot].flags = flags;

    uint grazed =
        (result.grazed | (acted ? news.flags >> LASER_GRAZED_SHIFT : 0u)) & tick.listed_grazes;
    bool tells_end = ends && has(bullet.rules.flags, COMBAT_REPORTS_END | COMBAT_COLLECTED);
    uint stop = min(time_of(result.contact), uint(SWEEP_END));
    weigh(item, uvec3(hit_count, bitCount(grazed), tells_end),
          notice_pack(notice(stop, grazed, cause_of_end(bullet, result))));
}
