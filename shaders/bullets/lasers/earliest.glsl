// Keeps the least few of a run of keys, as a heap with the greatest of them on top. It lies in the
// second half of a friendly laser's trail.
#include "shared/laser.h"

WRITES(enemy_struck, trails);

#define HEAP_NODE (TRAIL_NODES / 2u) // the first
#define NO_KEY uvec2(~0u)

uvec2 key_at(uint laser, uint place) {
    enemy_struck kept = trails[trail_node(laser, HEAP_NODE + place)];
    return uvec2(kept.id, kept.next_hit_tick);
}

void put_key(uint laser, uint place, uvec2 key) {
    trails[trail_node(laser, HEAP_NODE + place)] = enemy_struck(key.x, key.y);
}

void empty_heap(uint laser, uint size) {
    for (uint place = 0u; place < size; place++)
        put_key(laser, place, NO_KEY);
}

// A lesser key takes the place of the top one, and sinks below any that are greater.
void offer_key(uint laser, uint size, uvec2 key) {
    uint place = wide_less(key, key_at(laser, 0u)) ? 0u : size;
    while (place < size) {
        uint left = 2u * place + 1u, right = left + 1u;
        uvec2 first = left < size ? key_at(laser, left) : uvec2(0u);
        uvec2 second = right < size ? key_at(laser, right) : uvec2(0u);
        bool goes_right = wide_less(first, second);
        uvec2 greater = goes_right ? second : first;
        bool sinks = wide_less(key, greater);
        put_key(laser, place, sinks ? greater : key);
        place = !sinks ? size : goes_right ? right : left;
    }
}
