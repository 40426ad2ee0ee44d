// Taking and restoring a snapshot.
#include "snapshots/snapshot.h"

#include "errors/fail.h"

#include <stdlib.h>
#include <string.h>

world_terms snapshot_terms(const ergo_world_desc *desc) {
    return (world_terms){desc->field_size,    desc->margin,
                         desc->strict_margin, (uint)desc->emitter_capacity,
                         desc->fix_rand,      desc->fix_rand ? desc->rand : 0};
}

static void measure_tables(const simulation *s, const snapshot_head *head, size_t *bytes) {
    const simulation_state *state = &head->state;
    bytes[TABLE_COMMANDS] = state->command_count * sizeof *s->commands;
    bytes[TABLE_EMITTERS] = state->emitter_high_water * sizeof *s->emitters;
    bytes[TABLE_ORDERS] = state->emitter_high_water * sizeof *s->emitter_orders;
    bytes[TABLE_STARTED] =
        (uint_min(state->last_family, REMEMBERED_EMITTERS - 1) + 1) * sizeof *s->started_emitters;
    bytes[TABLE_ENEMIES] = (size_t)head->enemy_count * sizeof(target_memory);
    bytes[TABLE_SHAPES] = (size_t)head->walls.shape_count * sizeof(wall_shape);
    bytes[TABLE_TILES] = tiles_in(head->walls.map);
    bytes[TABLE_PATTERNS] = (size_t)head->pattern_count * sizeof(saved_pattern);
}

// Those before the walls' are restored by copying.
static void *table_in(simulation *s, snapshot_table table) {
    void *const homes[TABLES] = {
        [TABLE_COMMANDS] = s->commands,         [TABLE_EMITTERS] = s->emitters,
        [TABLE_ORDERS] = s->emitter_orders,     [TABLE_STARTED] = s->started_emitters,
        [TABLE_ENEMIES] = s->enemies->memories, [TABLE_SHAPES] = s->walls.shapes,
        [TABLE_TILES] = s->walls.tiles,
    };
    return homes[table];
}

static size_t in_whole_rows(size_t bytes) {
    return (bytes + sizeof(uvec4) - 1) / sizeof(uvec4) * sizeof(uvec4);
}

ergo_snapshot *snapshot_allocate(simulation *s, const snapshot_head *head, ergo_error *error) {
    size_t bytes[TABLES], total = 0;
    measure_tables(s, head, bytes);
    for (snapshot_table table = 0; table < TABLES; table++)
        total += in_whole_rows(bytes[table]);
    ergo_snapshot *snapshot = calloc(1, sizeof *snapshot);
    char *block = calloc(1, total);
    if (!snapshot || !block) {
        free(snapshot);
        free(block);
        fail(error, ERGO_NO_MEMORY, "snapshot: out of memory");
        return NULL;
    }
    snapshot->owner = s;
    memcpy(&snapshot->head, head, sizeof *head);
    snapshot->buffers.used = ledger_used(s, &head->state);
    for (snapshot_table table = 0; table < TABLES; block += in_whole_rows(bytes[table++])) {
        snapshot->tables[table] = block;
        snapshot->table_bytes[table] = bytes[table];
    }
    return snapshot;
}

// High waters never fall in a world, so a snapshot lowers those that nothing holds up.
static void describe(const simulation *s, snapshot_head *head) {
    memset(head, 0, sizeof *head);
    head->terms = snapshot_terms(s->desc);
    head->walls = s->walls.state;
    head->enemy_count = s->enemies->count;
    for (int i = 0; i < ERGO_MAX_PATTERNS; i++)
        head->pattern_count += s->patterns[i].loaded;
    simulation_state *state = memcpy(&head->state, &s->state, sizeof s->state);
    while (state->emitter_high_water > 0 && !s->emitters[state->emitter_high_water - 1].running)
        state->emitter_high_water--;
    if (running_scripts(s) == 0)
        state->scripts = (pool){.high_water = s->constants.thread_slots};
    if (pool_in_use(state->lasers) == 0)
        state->lasers = (pool){0};
    if (state->live == 0) {
        state->used = s->constants.thread_slots;
        state->unseen = state->unseen_reaped = 0;
    }
}

ergo_snapshot *snapshot_take(simulation *s, ergo_error *error) {
    snapshot_head head;
    describe(s, &head);
    ergo_snapshot *snapshot = snapshot_allocate(s, &head, error);
    if (!snapshot)
        return NULL;
    for (snapshot_table table = 0; table < TABLE_PATTERNS; table++)
        if (snapshot->table_bytes[table] > 0)
            memcpy(snapshot->tables[table], table_in(s, table), snapshot->table_bytes[table]);
    patterns_save(snapshot);
    snapshot->agenda = s->agenda;
    gpu_used used = snapshot->buffers.used;
    gpu_borrow(s->gpu);
    gpu_state_take(s->gpu, &used, &snapshot->buffers);
    gpu_give_back(s->gpu);
    if (gpu_check(s->gpu, error) == ERGO_OK)
        return snapshot;
    snapshot_free(snapshot);
    return NULL;
}

static void restore_buffers(simulation *s, const ergo_snapshot *snapshot) {
    uint kept = snapshot->head.state.used;
    for (gpu_id id = 0; id < DECLARED_RESOURCES && s->state.used > kept; id++)
        if (slots_keep_zero(id) && !buffer(s, id)->is_stand_in)
            gpu_clear(buffer(s, id), kept * sizeof(uvec4), (s->state.used - kept) * sizeof(uvec4));
    gpu_used now = ledger_used(s, &s->state);
    gpu_state_restore(s->gpu, &snapshot->buffers, &now);
}

static void restore_tables(simulation *s, const ergo_snapshot *snapshot) {
    const snapshot_head *head = &snapshot->head;
    for (uint i = head->state.emitter_high_water; i < s->state.emitter_high_water; i++) {
        s->emitters[i].running = false;
        s->emitter_orders[i] = (emitter_order){0};
    }
    for (snapshot_table table = 0; table < TABLE_SHAPES; table++)
        memcpy(table_in(s, table), snapshot->tables[table], snapshot->table_bytes[table]);
    s->state = head->state;
    s->emitter_orders_changed = true;
    s->agenda = snapshot->agenda;
    spawn_start_call(s);
    memory_reindex_enemies(s, head->enemy_count);
    walls_restore(&s->walls, &head->walls, snapshot->tables[TABLE_SHAPES],
                  snapshot->tables[TABLE_TILES]);
}

ergo_code snapshot_restore(const ergo_snapshot *snapshot, ergo_error *error) {
    simulation *s = snapshot->owner;
    TRY(patterns_arrange(snapshot, error));
    gpu_borrow(s->gpu);
    restore_buffers(s, snapshot);
    restore_tables(s, snapshot);
    ledger_send_counters(s);
    ordering_set_extent(s->order, s->state.used);
    gpu_give_back(s->gpu);
    if (snapshot->is_from_bytes) {
        s->has_restored_bytes = true;
        s->last_pattern_before_bytes = s->last_pattern;
    }
    return ERGO_OK;
}

void snapshot_free(ergo_snapshot *snapshot) {
    gpu_state_free(snapshot->owner->gpu, &snapshot->buffers);
    free(snapshot->tables[0]);
    free(snapshot->bytes);
    free(snapshot);
}
