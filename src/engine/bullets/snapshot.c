// Saving and restoring the gameplay state: the used part of each pool, and the CPU's tables.
#include "bullets/bullets.h"

#include "errors/fail.h"

#include <stdlib.h>
#include <string.h>

enum {
    SAVED_TABLES = 5
};

typedef struct {
    void *start;
    size_t bytes;
} span;

struct ergo_snapshot {
    simulation *owner;
    simulation_state state;
    int enemy_count;
    walls_state walls;
    ergo_pattern patterns[ERGO_MAX_PATTERNS]; // 0: not loaded
    gpu_state buffers;
    _Alignas(wall_shape) char tables[];
};

// Copies the CPU's tables to `saved` or from `restored`, if either is given. Returns their size.
static size_t copy_tables(simulation *s, char *saved, const char *restored) {
    size_t emitters = (size_t)s->desc->emitter_capacity;
    enemy_memories *enemies = s->enemies;
    const span tables[SAVED_TABLES] = {
        {s->commands, s->state.command_count * sizeof *s->commands},
        {s->emitters, emitters * sizeof *s->emitters},
        {s->emitter_orders, emitters * sizeof *s->emitter_orders},
        {enemies, enemies->count ? offsetof(enemy_memories, memories) : 0},
        {enemies->memories, (size_t)enemies->count * sizeof *enemies->memories},
    };
    size_t offset = 0;
    for (int i = 0; i < SAVED_TABLES; offset += tables[i++].bytes)
        if (saved)
            memcpy(saved + offset, tables[i].start, tables[i].bytes);
        else if (restored)
            memcpy(tables[i].start, restored + offset, tables[i].bytes);
    return offset;
}

ergo_snapshot *snapshot_take(simulation *s, ergo_error *error) {
    const wall_set *walls = &s->walls;
    size_t shapes = (size_t)walls->state.shape_count * sizeof *walls->shapes;
    size_t tables = copy_tables(s, NULL, NULL), tiles = tiles_in(walls->state.map);
    ergo_snapshot *snapshot = calloc(1, sizeof *snapshot + shapes + tables + tiles);
    if (!snapshot) {
        fail(error, ERGO_NO_MEMORY, "snapshot: out of memory");
        return NULL;
    }
    snapshot->owner = s;
    snapshot->state = s->state;
    snapshot->enemy_count = s->enemies->count;
    for (int i = 0; i < ERGO_MAX_PATTERNS; i++)
        snapshot->patterns[i].id = s->patterns[i].loaded ? s->patterns[i].handle : 0;
    snapshot->walls = walls->state;
    if (walls->is_prepared) {
        memcpy(snapshot->tables, walls->shapes, shapes);
        memcpy(snapshot->tables + shapes + tables, walls->tiles, tiles);
    }
    copy_tables(s, snapshot->tables + shapes, NULL);
    gpu_used used = ledger_used(s);
    gpu_state_take(s->gpu, &used, &snapshot->buffers);
    if (gpu_check(s->gpu, error) == ERGO_OK)
        return snapshot;
    snapshot_free(snapshot);
    return NULL;
}

ergo_code snapshot_restore(simulation *s, const ergo_snapshot *snapshot, ergo_error *error) {
    if (snapshot->owner != s)
        return fail(error, ERGO_BAD_ARGUMENT, "snapshot: it belongs to another world");
    for (int i = 0; i < ERGO_MAX_PATTERNS; i++) {
        if (snapshot->patterns[i].id && !library_find(s, snapshot->patterns[i]))
            return fail(error, ERGO_STALE_HANDLE,
                        "snapshot: one of its patterns has been unloaded");
    }
    uint kept = snapshot->state.used;
    for (gpu_id id = 0; id < DECLARED_RESOURCES && s->state.used > kept; id++)
        if (slots_keep_zero(id) && !buffer(s, id)->is_stand_in)
            gpu_clear(buffer(s, id), kept * sizeof(uvec4), (s->state.used - kept) * sizeof(uvec4));
    gpu_state_restore(s->gpu, &snapshot->buffers);
    s->state = snapshot->state;
    s->enemies->count = snapshot->enemy_count;
    const char *tables =
        snapshot->tables + (size_t)snapshot->walls.shape_count * sizeof(wall_shape);
    const char *tiles = tables + copy_tables(s, NULL, tables);
    walls_restore(&s->walls, &snapshot->walls, (const wall_shape *)(const void *)snapshot->tables,
                  (const uint8_t *)tiles);
    gpu_upload(buffer(s, BUFFER_EMITTER_ORDERS), 0,
               (size_t)s->desc->emitter_capacity * sizeof *s->emitter_orders, s->emitter_orders);
    ledger_send_counters(s);
    ordering_set_extent(s->order, s->state.used);
    return ERGO_OK;
}

void snapshot_free(ergo_snapshot *snapshot) {
    gpu_state_free(snapshot->owner->gpu, &snapshot->buffers);
    free(snapshot);
}
