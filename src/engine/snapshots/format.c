// A snapshot as bytes (docs/snapshots.md): a label; its head, tables and buffers in runs; and a
// digest of all that. The head gives every other size, and is checked against the world's
// capacities before anything is allocated.
#include "snapshots/runs.h"
#include "snapshots/snapshot.h"

#include "descriptors/digest.h"
#include "errors/fail.h"

#include <stdlib.h>

enum {
    FORMAT = 1 // rises when the meaning of some state changes, but no size or name
};

typedef struct {
    char magic[8];
    uint32_t format, unused;
    char version[16];
    uint64_t layout;
} snapshot_label;

static uint64_t layout_digest(void) {
    const uint64_t sizes[] = {sizeof(snapshot_head), sizeof(spawn_command), sizeof(emitter),
                              sizeof(emitter_order), sizeof(target_memory), sizeof(wall_shape),
                              sizeof(saved_pattern)};
    uint64_t digest = digest_of_bytes(0, sizes, sizeof sizes);
    for (gpu_id id = 0; id < DECLARED_RESOURCES; id++) {
        const gpu_declaration *d = &gpu_declarations[id];
        if (d->state)
            digest =
                digest_of_bytes(digest + d->element_bytes * d->count, d->name, strlen(d->name));
    }
    return digest;
}

static snapshot_label own_label(void) {
    return (snapshot_label){"ERGOSNAP", FORMAT, 0, ERGO_VERSION, layout_digest()};
}

static void write_parts(run_writer *to, const ergo_snapshot *snapshot, const state_image *image) {
    runs_write(to, &snapshot->head, sizeof snapshot->head);
    for (snapshot_table table = 0; table < TABLES; table++)
        runs_write(to, snapshot->tables[table], snapshot->table_bytes[table]);
    for (gpu_id id = 0; id < DECLARED_RESOURCES; id++)
        runs_write(to, image->buffers[id], gpu_used_bytes(id, &image->used));
}

// One with no buffers, and only the patterns that are used, to be pruned.
static ergo_snapshot *working_copy(const ergo_snapshot *snapshot, ergo_error *error) {
    const saved_pattern *saved = snapshot->tables[TABLE_PATTERNS];
    ergo_snapshot *copy = snapshot_allocate(snapshot->owner, &snapshot->head, error);
    if (!copy)
        return NULL;
    for (snapshot_table table = 0; table < TABLE_PATTERNS; table++)
        memcpy(copy->tables[table], snapshot->tables[table], snapshot->table_bytes[table]);
    saved_pattern *used = copy->tables[TABLE_PATTERNS];
    copy->head.pattern_count = 0;
    for (int i = 0; i < snapshot->head.pattern_count; i++)
        if (saved[i].is_used)
            used[copy->head.pattern_count++] = saved[i];
        else // another pattern, with other signals, may take its place
            copy->head.state.signals.for_all[saved[i].index] = 0;
    copy->table_bytes[TABLE_PATTERNS] = (size_t)copy->head.pattern_count * sizeof *used;
    return copy;
}

static ergo_code encode(ergo_snapshot *snapshot, ergo_snapshot *copy, state_image *image,
                        ergo_error *error) {
    TRY(image_allocate(image, &snapshot->buffers.used, error));
    for (gpu_id id = 0; id < DECLARED_RESOURCES; id++)
        if (snapshot->buffers.copies[id].bytes > 0)
            gpu_copy_download(snapshot->owner->gpu, snapshot->buffers.copies[id],
                              image->buffers[id]);
    TRY(records_prune(copy, image, NULL, error));
    snapshot_label label = own_label();
    run_writer to = {.size = sizeof label};
    write_parts(&to, copy, image);
    to = (run_writer){malloc(to.size + sizeof(uint64_t)), sizeof label};
    if (!to.bytes)
        return fail(error, ERGO_NO_MEMORY, "snapshot: out of memory");
    memcpy(to.bytes, &label, sizeof label);
    write_parts(&to, copy, image);
    uint64_t digest = digest_of_bytes(0, to.bytes, to.size);
    memcpy(to.bytes + to.size, &digest, sizeof digest);
    snapshot->bytes = to.bytes;
    snapshot->size = to.size + sizeof digest;
    return ERGO_OK;
}

ergo_code snapshot_write(ergo_snapshot *snapshot, ergo_error *error) {
    TRY(patterns_find_used(snapshot, error));
    ergo_snapshot *copy = working_copy(snapshot, error);
    if (!copy)
        return ERGO_NO_MEMORY;
    state_image image = {0};
    ergo_code code = encode(snapshot, copy, &image, error);
    image_free(&image);
    snapshot_free(copy);
    return code;
}

static ergo_code damaged(ergo_error *error) {
    return fail(error, ERGO_BAD_SNAPSHOT, "snapshot: it is damaged or cut short");
}

static ergo_code read_head(const unsigned char *bytes, size_t size, run_reader *from,
                           snapshot_head *head, ergo_error *error) {
    snapshot_label label, own = own_label();
    uint64_t digest = 0;
    if (size < sizeof own.magic || memcmp(bytes, own.magic, sizeof own.magic) != 0)
        return fail(error, ERGO_BAD_SNAPSHOT, "snapshot: these bytes are not one");
    if (size < sizeof label + sizeof digest)
        return damaged(error);
    size -= sizeof digest;
    memcpy(&label, bytes, sizeof label);
    memcpy(&digest, bytes + size, sizeof digest);
    if (digest != digest_of_bytes(0, bytes, size))
        return damaged(error);
    if (label.format != own.format || label.layout != own.layout)
        return fail(error, ERGO_UNSUPPORTED,
                    "snapshot: libergo %.*s wrote it, in a layout that this one (%s) cannot read",
                    (int)sizeof label.version, label.version, own.version);
    *from = (run_reader){bytes + sizeof label, bytes + size};
    return runs_read(from, head, sizeof *head) ? ERGO_OK : damaged(error);
}

static bool is_all_zeros(const char *bytes, size_t size) {
    return size == 0 || (bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0);
}

// The world gets whatever the state may need now, so that a restore cannot fail for want of it.
static ergo_code provide(ergo_snapshot *snapshot, const state_image *image, ergo_error *error) {
    simulation *s = snapshot->owner;
    simulation_state *state = &snapshot->head.state;
    const walls_state *walls = &snapshot->head.walls;
    for (gpu_id id = 0; id < DECLARED_RESOURCES; id++) {
        size_t bytes = gpu_used_bytes(id, &image->used);
        if (is_all_zeros(image->buffers[id], bytes))
            continue;
        uint field = id - BUFFER_RATES;
        state->uses |= field < BULLET_FIELDS ? USES_FIRST_FIELD << field : 0;
        gpu_want(s->gpu, id);
        snapshot->buffers.copies[id] = gpu_copy_upload(s->gpu, image->buffers[id], bytes);
    }
    TRY(gpu_check(s->gpu, error));
    if (walls->shape_count > 0 || tiles_in(walls->map) > 0 || walls->were_solid) {
        state->uses |= USES_FIELD(walling);
        TRY(walls_reserve(&s->walls, tiles_in(walls->map), error));
    }
    bool has_lasers = state->lasers.high_water > 0 || state->queued_lasers > 0;
    bool has_news = state->signals.are_pending || state->signals.are_shown ||
                    has(state->scripts_use, USES_SIGNALS | USES_EVENTS | USES_BROADCASTS);
    bool has_scripts = has_news || state->emitter_high_water > 0 ||
                       state->scripts.high_water > s->constants.thread_slots;
    if (has_news)
        signals_provide(s);
    state->uses |= when(has_lasers, USES_TRAITS);
    TRY(ledger_provide(s,
                       state->uses | state->scripts_use | when(has_lasers, USES_LASERS) |
                           when(has_scripts, USES_SCRIPTS | USES_FAMILIES) |
                           when(state->script_changes, USES_GUISE | USES_SCRIPTS | USES_FAMILIES),
                       error));
    TRY(changes_provide(s, state->script_changes, error));
    return gpu_check(s->gpu, error);
}

static ergo_code decode(ergo_snapshot *snapshot, run_reader *from, state_image *image,
                        ergo_error *error) {
    for (snapshot_table table = 0; table < TABLES; table++)
        if (!runs_read(from, snapshot->tables[table], snapshot->table_bytes[table]))
            return damaged(error);
    TRY(checks_of_tables(snapshot, error));
    TRY(image_allocate(image, &snapshot->buffers.used, error));
    for (gpu_id id = 0; id < DECLARED_RESOURCES; id++)
        if (!runs_read(from, image->buffers[id], gpu_used_bytes(id, &image->used)))
            return damaged(error);
    if (from->at != from->end)
        return damaged(error);
    const loaded_pattern *matches[ERGO_MAX_PATTERNS];
    TRY(patterns_match(snapshot, matches, error));
    TRY(records_prune(snapshot, image, matches, error));
    records_restock(snapshot, image);
    return provide(snapshot, image, error);
}

ergo_snapshot *snapshot_read(simulation *s, const void *bytes, size_t size, ergo_error *error) {
    snapshot_head head;
    memset(&head, 0, sizeof head);
    run_reader from = {0};
    if (read_head(bytes, size, &from, &head, error) != ERGO_OK ||
        checks_of_head(s, &head, error) != ERGO_OK)
        return NULL;
    ergo_snapshot *snapshot = snapshot_allocate(s, &head, error);
    if (!snapshot)
        return NULL;
    snapshot->is_from_bytes = true;
    state_image image = {0};
    ergo_code code = decode(snapshot, &from, &image, error);
    image_free(&image);
    if (code == ERGO_OK)
        return snapshot;
    snapshot_free(snapshot);
    return NULL;
}
