// Recognises players and enemies from one step to the next, so that their motion can be swept and
// a region affects each once.
#include "bullets/bullets.h"

#include "shared/hash.h"

#include <string.h>

enum {
    AS_BEFORE = -1 // for the count of the next enemies: they are the last ones, in the same order
};

// Where the id is in the table, or else where it would go.
static uint16_t *place_of(enemy_memories *all, uint32_t id) {
    uint place = hash_word(id) & (all->table_size - 1);
    while (all->table[place] && all->memories[all->table[place] - 1].id != id)
        place = (place + 1) & (all->table_size - 1);
    return &all->table[place];
}

static void empty_table(enemy_memories *all, int count) {
    all->count = count;
    all->table_size = 2;
    while (all->table_size < 2 * (uint)count)
        all->table_size *= 2;
    memset(all->table, 0, all->table_size * sizeof *all->table);
}

void memory_reindex_enemies(simulation *s, int count) {
    empty_table(s->enemies, count);
    for (int i = 0; i < count; i++)
        *place_of(s->enemies, s->enemies->memories[i].id) = (uint16_t)(i + 1);
}

static bool are_as_before(const enemy_memories *last, const ergo_enemy *enemies, int count) {
    int same = 0;
    while (count == last->count && same < count && last->memories[same].id == enemies[same].id)
        same++;
    return count == last->count && same == count;
}

bool memory_index_enemies(simulation *s, const ergo_enemy *enemies, int count) {
    enemy_memories *next = s->next_enemies;
    next->count = AS_BEFORE;
    if (are_as_before(s->enemies, enemies, count))
        return true;
    empty_table(next, count);
    for (int i = 0; i < count; i++) {
        uint16_t *place = place_of(next, enemies[i].id);
        if (*place)
            return false;
        *place = (uint16_t)(i + 1);
        next->memories[i].id = enemies[i].id;
    }
    return true;
}

// Completes a record from what is remembered, and remembers it in turn.
static void track(target_record *record, target_memory *memory, bool teleported, bool tangible) {
    bool travelled = memory->id != 0 && !teleported;
    if (travelled)
        record->from = memory->position;
    record->earlier =
        (target_size){memory->half_size, memory->radius, !travelled || !memory->tangible};
    memory->id = record->id;
    memory->position = record->to;
    memory->half_size = record->half_size;
    memory->radius = record->radius;
    memory->tangible = tangible;
}

static void track_players(simulation *s) {
    for (int i = 0; i < ERGO_MAX_PLAYERS; i++) {
        const ergo_player *player = &s->step.players[i];
        target_memory *memory = &s->state.players[i];
        if (i >= s->step.desc.player_count || player->dead) {
            *memory = (target_memory){0};
            continue;
        }
        uint target = TARGET_PLAYERS + (uint)i;
        s->targets[target] = target_of(player->position, player->radius, player->half_size);
        s->targets[target].id = (uint)i + 1;
        track(&s->targets[target], memory, player->teleported, !player->intangible);
        regions_touch(s, target, memory, &s->events.players[i]);
    }
}

static void carry_over(simulation *s) {
    enemy_memories *last = s->enemies, *next = s->next_enemies;
    for (int i = 0; i < next->count; i++) {
        uint16_t known = last->count ? *place_of(last, s->step.enemies[i].id) : 0;
        if (known)
            next->memories[i] = last->memories[known - 1];
        else
            next->memories[i] = (target_memory){0};
    }
    s->enemies = next;
    s->next_enemies = last;
}

static void track_enemies(simulation *s) {
    if (s->next_enemies->count != AS_BEFORE)
        carry_over(s);
    for (int i = 0; i < s->enemies->count; i++) {
        const ergo_enemy *enemy = &s->step.enemies[i];
        target_memory *memory = &s->enemies->memories[i];
        uint target = TARGET_ENEMIES + (uint)i;
        s->targets[target] = target_of(enemy->position, enemy->radius, enemy->half_size);
        s->targets[target].id = enemy->id;
        track(&s->targets[target], memory, enemy->teleported, true);
        regions_touch(s, target, memory, &s->enemy_totals[i]);
    }
}

void memory_track_targets(simulation *s) {
    track_players(s);
    track_enemies(s);
}
