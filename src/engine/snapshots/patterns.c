// Which patterns a snapshot needs, and putting them where its scripts expect them.
#include "snapshots/snapshot.h"

#include "errors/fail.h"

#include <stdlib.h>
#include <string.h>

enum {
    UNUSED,
    USED,
    MAY_BE_USED
};

void patterns_save(ergo_snapshot *snapshot) {
    const simulation *s = snapshot->owner;
    saved_pattern *saved = snapshot->tables[TABLE_PATTERNS];
    for (uint i = 0; i < ERGO_MAX_PATTERNS; i++) {
        const loaded_pattern *p = &s->patterns[i];
        if (!p->loaded)
            continue;
        *saved = (saved_pattern){p->handle, p->digest, "", i, p->address, p->size, MAY_BE_USED};
        memcpy(saved++->name, p->name, sizeof p->name);
    }
}

static bool is_run_by_an_emitter(const ergo_snapshot *snapshot, const saved_pattern *pattern) {
    const emitter *emitters = snapshot->tables[TABLE_EMITTERS];
    for (uint i = 0; i < snapshot->head.state.emitter_high_water; i++)
        if (emitters[i].running && (uint)emitters[i].pattern == pattern->index)
            return true;
    return false;
}

// Scripts of one pattern tend to come together.
static void note_scripts(saved_pattern *saved, int count, const script_head *heads, size_t first,
                         size_t end) {
    int at = 0;
    for (size_t script = first; script < end; script++) {
        script_head head = heads[script];
        bool runs_code = head.clock != NEVER || has(head.flags, SCRIPT_TIED); // a path is code too
        for (int tried = 0; tried < count && head.slot != NO_INDEX && runs_code;
             tried++, at = (at + 1) % count)
            if (head.address - saved[at].address < saved[at].size) {
                saved[at].is_used = USED;
                break;
            }
    }
}

ergo_code patterns_find_used(const ergo_snapshot *snapshot, ergo_error *error) {
    saved_pattern *saved = snapshot->tables[TABLE_PATTERNS];
    int count = snapshot->head.pattern_count;
    if (count == 0 || saved->is_used != MAY_BE_USED)
        return ERGO_OK;
    gpu_copy copy = snapshot->buffers.copies[BUFFER_SCRIPT_HEADS];
    script_head *heads = malloc(copy.bytes + 1);
    if (!heads)
        return fail(error, ERGO_NO_MEMORY, "snapshot: out of memory");
    if (copy.bytes > 0)
        gpu_copy_download(snapshot->owner->gpu, copy, heads);
    for (int i = 0; i < count; i++)
        saved[i].is_used = is_run_by_an_emitter(snapshot, &saved[i]);
    note_scripts(saved, count, heads, snapshot->buffers.used.gap_start[PER_SCRIPT],
                 copy.bytes / sizeof *heads);
    free(heads);
    return ERGO_OK;
}

// The very same one if it is still loaded, and otherwise another with its program.
ergo_code patterns_match(const ergo_snapshot *snapshot, const loaded_pattern **matches,
                         ergo_error *error) {
    const saved_pattern *saved = snapshot->tables[TABLE_PATTERNS];
    int count = snapshot->head.pattern_count;
    bool taken[ERGO_MAX_PATTERNS] = {0};
    for (int i = 0; i < count; i++)
        matches[i] = NULL;
    for (int round = 0; round < 2; round++)
        for (int i = 0; i < count; i++)
            for (int own = 0; own < ERGO_MAX_PATTERNS && saved[i].is_used && !matches[i]; own++) {
                const loaded_pattern *p = &snapshot->owner->patterns[own];
                if (p->loaded && !taken[own] && p->digest == saved[i].digest &&
                    p->size == saved[i].size && (round > 0 || p->handle == saved[i].handle)) {
                    matches[i] = p;
                    taken[own] = true;
                }
            }
    for (int i = 0; i < count; i++)
        if (saved[i].is_used && !matches[i])
            return fail(
                error, ERGO_STALE_HANDLE,
                "snapshot: it runs the pattern \"%.*s\", which is not loaded or has changed",
                PATTERN_NAME_BYTES, saved[i].name);
    return ERGO_OK;
}

static bool are_in_place(const ergo_snapshot *snapshot) {
    const saved_pattern *saved = snapshot->tables[TABLE_PATTERNS];
    for (int i = 0; i < snapshot->head.pattern_count; i++) {
        const loaded_pattern *p = &snapshot->owner->patterns[saved[i].index];
        if (saved[i].is_used &&
            !(p->loaded && p->digest == saved[i].digest && p->address == saved[i].address))
            return false;
    }
    return true;
}

// After a restore nothing runs the other patterns, so they can go wherever there is room.
static bool lay_out(const ergo_snapshot *snapshot, const loaded_pattern **matches,
                    loaded_pattern *table) {
    const loaded_pattern *patterns = snapshot->owner->patterns;
    const saved_pattern *saved = snapshot->tables[TABLE_PATTERNS];
    bool placed[ERGO_MAX_PATTERNS] = {0};
    for (int i = 0; i < snapshot->head.pattern_count; i++)
        if (matches[i]) {
            table[saved[i].index] = *matches[i];
            table[saved[i].index].address = saved[i].address;
            placed[matches[i] - patterns] = true;
        }
    for (int own = 0, index = 0; own < ERGO_MAX_PATTERNS; own++) {
        if (!patterns[own].loaded || placed[own])
            continue;
        uint address = library_find_gap(table, patterns[own].size);
        if (address + patterns[own].size > PROGRAM_CAPACITY)
            return false;
        while (table[index].loaded)
            index++;
        table[index] = patterns[own];
        table[index].address = address;
    }
    return true;
}

ergo_code patterns_arrange(const ergo_snapshot *snapshot, ergo_error *error) {
    if (!are_in_place(snapshot))
        TRY(patterns_find_used(snapshot, error));
    if (are_in_place(snapshot))
        return ERGO_OK;
    simulation *s = snapshot->owner;
    const loaded_pattern *matches[ERGO_MAX_PATTERNS];
    TRY(patterns_match(snapshot, matches, error));
    loaded_pattern *table = calloc(ERGO_MAX_PATTERNS, sizeof *table);
    bool fits = table && lay_out(snapshot, matches, table);
    if (fits)
        memcpy(s->patterns, table, sizeof s->patterns);
    free(table);
    if (!fits)
        return fail(error, ERGO_FULL,
                    "snapshot: no room to put its patterns in place; unload some");
    for (int i = 0; i < ERGO_MAX_PATTERNS; i++)
        if (s->patterns[i].loaded)
            library_send(s, &s->patterns[i]);
    return ERGO_OK;
}
