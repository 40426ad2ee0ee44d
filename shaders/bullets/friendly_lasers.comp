// For each laser record. Sweeps a friendly one through the enemies, which it hits as they enter it
// and then at intervals. It runs before the contact pass, to count the hits, and again after the
// hits pass, to list them. So whatever the first run remembers must leave its answers the same.
#include "bullets/candidates.glsl"
#include "bullets/counters.glsl"
#include "bullets/hit_list.glsl"
#include "bullets/swing.glsl"
#include "bullets/totals.glsl"
#include "gpu/mark.glsl"
#include "shared/hash.h"

layout(local_size_x = GROUP_SIZE) in;

uniform uvec4 parameters; // x: this is the run that lists

READS(state);
READS(motion);
READS(label);
UPDATES(lasers);
WRITES(uvec2, trails);

#define PLACES_FOR_AN_ENEMY 8u

// Enemies that find no place in the laser's memory are hit on its own `beat`, and so those that
// entered on that beat need none.
bool is_due(uint laser, uint id, bool enters, bool beat) {
    uint home = hash_word(id);
    uint place = NO_INDEX, due = 0u;
    for (uint i = 0u; i < PLACES_FOR_AN_ENEMY; i++) {
        uint node = trail_node(laser, home + i);
        uvec2 memory = trails[node];
        bool lapsed = memory.y < tick.now;
        bool known = !lapsed && memory.x == id;
        place = known || (lapsed && place == NO_INDEX) ? node : place;
        due = known ? memory.y : due;
    }
    uint next = tick.now + LASER_HIT_TICKS;
    bool hits = enters || (due != 0u ? due == tick.now || due == next : beat);
    if (hits && place != NO_INDEX && (due != 0u || !beat))
        trails[place] = uvec2(id, next);
    return hits;
}

void main() {
    uint laser = gl_GlobalInvocationID.x;
    if (laser >= items_in(COUNTER_ROW_LASERS))
        return;
    uvec4 shape = load(lasers, laser_row(laser, LASER_SHAPE));
    uvec4 timers = load(lasers, laser_row(laser, LASER_TIMERS));
    bool lists = parameters.x != 0u;
    if (lists ? !has(timers.w, LASER_LISTS) : shape.x == 0u)
        return;
    shape.x = LASER_STRAIGHT; // one that has just ended has lost its kind
    uvec4 pose = load(lasers, laser_row(laser, LASER_POSE));
    uvec4 life = fetch(state, pose.x);
    uint first_harm = life.y + shape.w;
    if (!has(life.x, BULLET_FRIENDLY) || tick.now < first_harm || tick.now > life.z)
        return;
    uvec4 path = fetch(motion, pose.x), name = fetch(label, pose.x);
    beam b = beam_of(laser, shape, life.y, bullet_position(path), pose.y);
    swing s = swing_of(pose, path);
    capsule earlier = beam_piece(beam_at(b, s, 0), 0u);
    ivec4 bounds = swing_bounds(b, s);
    bool beat = (tick.now - first_harm) % LASER_HIT_TICKS == 0u;

    uint first = load(lasers, laser_row(laser, LASER_CONTACT)).z, count = 0u;
    ivec2 last_position = ivec2(0);
    for (walk w = walk_enemies(bounds); walk_goes_on(w);) {
        uint index = walk_step(w);
        if (index == NO_INDEX)
            continue;
        target_record enemy = target_at(index);
        touch found = beam_touch(b, s, bounds, enemy);
        bool enters = tick.now == first_harm || !was_inside(earlier.shape, earlier.centre, enemy);
        if (found.time == SWEEP_MISS || !is_due(laser, enemy.id, enters, beat))
            continue;
        if (lists)
            list_hit(first + count, life.x, name, s.move, index, found.time, found.position);
        else
            add_hit(index, name);
        last_position = found.position;
        count++;
    }
    lasers[laser_row(laser, LASER_TIMERS)].zw = uvec2(count, timers.w & ~LASER_LISTS);
    lasers[laser_row(laser, LASER_CONTACT)].xy = uvec2(last_position);
    if (!lists && count != 0u)
        mark(pose.x, 0u);
}
