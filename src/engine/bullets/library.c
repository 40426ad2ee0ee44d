// The loaded patterns, and their places in the buffer `programs`.
#include "bullets/bullets.h"

#include "descriptors/digest.h"
#include "errors/fail.h"
#include "shared/seed.h"
#include "shared/tie.h"
#include "text/utf8.h"

#include <stdlib.h>
#include <string.h>

uint library_find_gap(const loaded_pattern *patterns, uint size) {
    uint address = 0;
    for (bool moved = true; moved;) {
        moved = false;
        for (int i = 0; i < ERGO_MAX_PATTERNS; i++) {
            const loaded_pattern *other = &patterns[i];
            if (other->loaded && other->address < address + size &&
                address < other->address + other->size) {
                address = other->address + other->size;
                moved = true;
            }
        }
    }
    return address;
}

void library_send(simulation *s, const loaded_pattern *pattern) {
    gpu_upload(buffer(s, BUFFER_PROGRAMS), pattern->address * sizeof(uvec4),
               pattern->size * sizeof(uvec4), pattern->rows);
}

void library_dress(simulation *s, loaded_pattern *pattern, uint first_shot, const uint rows[]) {
    for (uint shot = first_shot; shot < pattern->size; shot += SHOT_ROWS) {
        shot_kind kind;
        memcpy(&kind, &pattern->rows[shot + SHOT_KIND], sizeof kind);
        uint outfit = outfit_of(kind.rules);
        if (outfit)
            kind.rules = (kind.rules & ~OUTFIT_MASK) | rows[outfit - 1] << OUTFIT_SHIFT;
        memcpy(&pattern->rows[shot + SHOT_KIND], &kind, sizeof kind);
    }
    library_send(s, pattern);
}

// Without its folders, since a snapshot's bytes carry it.
static void keep_name(loaded_pattern *pattern, const char *path) {
    const char *name = path;
    for (; *path; path++)
        name = *path == '/' || *path == '\\' ? path + 1 : name;
    size_t length = strlen(name);
    memcpy(pattern->name, name,
           length < PATTERN_NAME_BYTES ? length : utf8_start(name, PATTERN_NAME_BYTES - 1));
}

ergo_code library_add(simulation *s, program *compiled, const char *name, ergo_pattern *pattern,
                      ergo_error *error) {
    int index = 0;
    while (index < ERGO_MAX_PATTERNS && s->patterns[index].loaded)
        index++;
    uint address = library_find_gap(s->patterns, compiled->size);
    if (index == ERGO_MAX_PATTERNS || address + compiled->size > PROGRAM_CAPACITY)
        return fail_in_file(error, ERGO_FULL, name, 0,
                            "a world holds %d patterns with %d instructions in all; unload some",
                            ERGO_MAX_PATTERNS, PROGRAM_CAPACITY);
    if (compiled->uses & (USES_SIGNALS | USES_EVENTS))
        signals_provide(s);
    TRY(ledger_provide(s, compiled->uses | USES_SCRIPTS, error));
    uint64_t digest = digest_of_bytes(0, compiled->rows, compiled->size * sizeof *compiled->rows);
    TRY(changes_provide(s, compiled->changes, error));
    loaded_pattern *entry = &s->patterns[index];
    *entry = (loaded_pattern){
        .handle = handle_issue_pattern(s, digest),
        .loaded = true,
        .digest = digest,
        .rows = compiled->rows,
        .address = address,
        .size = compiled->size,
        .first_shot = compiled->first_shot,
        .thread_count = compiled->thread_count,
        .cells = compiled->cells,
        .adopted = compiled->adopted,
        .settings = compiled->settings,
        .signals = compiled->signals,
        .uses = compiled->uses,
        .styles_used = compiled->styles_used,
        .changes = compiled->changes | when(!shares_list(s, compiled), CHANGES_BY_UNLISTED_EASES),
        .scales = compiled->scales,
    };
    keep_name(entry, name);
    library_send(s, entry);
    compiled->rows = NULL;
    compiled->settings = NULL;
    compiled->signals = NULL;
    s->state.signals.for_all[index] = 0;
    pattern->id = entry->handle;
    return ERGO_OK;
}

loaded_pattern *library_find(simulation *s, ergo_pattern pattern) {
    loaded_pattern *alike = NULL;
    for (loaded_pattern *entry = s->patterns; entry < s->patterns + ERGO_MAX_PATTERNS; entry++) {
        if (entry->loaded && entry->handle == pattern.id)
            return entry;
        if (entry->loaded && !alike && handle_may_name_pattern(s, pattern.id, entry->digest))
            alike = entry;
    }
    return alike;
}

static void free_parts(loaded_pattern *pattern) {
    free(pattern->rows);
    pattern->rows = NULL;
    free(pattern->settings);
    free(pattern->signals);
    pattern->settings = NULL;
    pattern->signals = NULL;
}

void library_remove(simulation *s, loaded_pattern *pattern) {
    pattern->loaded = false;
    free_parts(pattern);
    for (int i = 0; i < (int)s->state.emitter_high_water; i++)
        if (s->emitters[i].running && &s->patterns[s->emitters[i].pattern] == pattern)
            emitters_stop(s, i);
    scripts_forget_agenda(s);
    uint records = s->state.scripts.high_water;
    GPU_GIVE(s->passes.halt, halt_parameters, records, pattern->address, pattern->size);
    gpu_dispatch_items(s->passes.halt, records);
}

void library_free(simulation *s) {
    for (int i = 0; i < ERGO_MAX_PATTERNS; i++)
        free_parts(&s->patterns[i]);
}
