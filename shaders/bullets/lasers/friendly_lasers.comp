// For each laser record. Sweeps a friendly one through the enemies, which it hits as they enter it
// and then at intervals. It runs before the contact pass, to count the hits, and again after the
// hits pass, to list them. So whatever the first run remembers must leave its answers the same.
//
// One with a pierce count first goes through them once more, to find the last hit that it lives
// for.
#include "bullets/counters.glsl"
#include "bullets/hits/hit_list.glsl"
#include "bullets/hits/totals.glsl"
#include "bullets/lasers/earliest.glsl"
#include "bullets/lasers/swing.glsl"
#include "bullets/targets/candidates.glsl"
#include "gpu/mark.glsl"
#include "shared/hash.h"

layout(local_size_x = GROUP_SIZE) in;

PARAMETERS(laser_run);
READS(state);
READS(guise);
READS(former_guises);
READS(motion);
READS(label);
READS(combat);
UPDATES(lasers);
WRITES(enemy_struck, trails);

#define PLACES_FOR_AN_ENEMY 8u

// Enemies that find no place in the laser's memory are hit on its own `beat`, and so those that
// entered on that beat need none.
bool is_due(uint laser, uint nodes, uint id, bool enters, bool beat) {
    uint home = hash_word(id);
    uint place = NO_INDEX, due = 0u;
    for (uint i = 0u; i < PLACES_FOR_AN_ENEMY; i++) {
        uint node = trail_node(laser, (home + i) & (nodes - 1u));
        enemy_struck memory = trails[node];
        bool lapsed = memory.next_hit_tick < tick.now;
        bool known = !lapsed && memory.id == id;
        place = known || (lapsed && place == NO_INDEX) ? node : place;
        due = known ? memory.next_hit_tick : due;
    }
    uint next = tick.now + LASER_HIT_TICKS;
    bool hits = enters || (due != 0u ? due == tick.now || due == next : beat);
    if (hits && place != NO_INDEX && (due != 0u || !beat))
        trails[place] = enemy_struck(id, next);
    return hits;
}

void main() {
    uint laser = gl_GlobalInvocationID.x;
    if (laser >= read(counters).lasers.items)
        return;
    laser_shape shape = load(lasers, laser).shape;
    laser_timers timers = load(lasers, laser).timers;
    bool lists = given().lists != 0u;
    if (lists ? !has(timers.flags, LASER_LISTS) : shape.kind == 0u)
        return;
    shape.kind = LASER_STRAIGHT; // one that has just ended has lost its kind
    laser_pose pose = load(lasers, laser).pose;
    bullet_state life = fetch(state, pose.slot);
    uint first_harm = life.first_tick + shape.warning_ticks;
    if ((life.flags & (BULLET_FRIENDLY | BULLET_HARMLESS)) != BULLET_FRIENDLY ||
        tick.now < first_harm || tick.now > life.last_tick)
        return;
    bullet_motion path = fetch(motion, pose.slot);
    bullet_label name = fetch(label, pose.slot);
    beam b = beam_of(laser, shape, life.first_tick, path.position, pose);
    swing s = swing_of(pose, path);
    capsule earlier = beam_piece(beam_at(b, s, 0), 0u);
    bool was_harmless = tick.now == first_harm ||
                        guise_is_unseen(guise_before(fetch(guise, pose.slot),
                                                     fetch(former_guises, pose.slot), tick.now));
    ivec4 bounds = swing_bounds(b, s);
    bool beat = (tick.now - first_harm) % LASER_HIT_TICKS == 0u;

    uint first = lasers[laser].contacts[0].place, count = 0u;
    bullet_combat rules = fetch(combat, pose.slot);
    uint most = min(rules.hits_left, HEAP_NODE), nodes = most != 0u ? HEAP_NODE : TRAIL_NODES;
    bool ranks = most != 0u && !lists;
    empty_heap(laser, ranks ? most : 0u);
    ivec2 last_position = ivec2(0);
    for (walk w = walk_enemies(bounds); walk_goes_on(w) || ranks;) {
        if (!walk_goes_on(w)) {
            w = walk_enemies(bounds);
            ranks = false;
        }
        uint index = walk_goes_on(w) ? walk_step(w) : NO_INDEX;
        if (index == NO_INDEX || !is_foe(rules.teams, index))
            continue;
        target_record enemy = fetch(targets, index);
        touch found = beam_touch(b, s, bounds, enemy);
        bool enters = was_harmless || !was_inside(earlier.shape, earlier.centre, enemy);
        if (found.time == SWEEP_MISS || !is_due(laser, nodes, enemy.id, enters, beat))
            continue;
        uvec2 key = hit_order(b, found, enemy.id);
        if (ranks)
            offer_key(laser, most, key);
        if (ranks || (most != 0u && wide_less(key_at(laser, 0u), key)))
            continue;
        if (lists)
            list_hit(first + count, life.flags, name, s.move, index, found.time, found.position);
        else
            add_hit(index, name);
        last_position = found.position;
        count++;
    }
    lasers[laser].timers.hits = count;
    lasers[laser].timers.flags = timers.flags & ~LASER_LISTS;
    lasers[laser].contacts[0].position = last_position;
    if (!lists && count != 0u)
        mark(pose.slot, 0u);
}
