// The loaded patterns, and their places in the buffer `programs`.
#include "bullets/bullets.h"

#include "errors/fail.h"

#include <stdlib.h>

// The lowest address with room, or one that leaves too little.
static uint find_gap(const simulation *s, uint size) {
    uint address = 0;
    for (bool moved = true; moved;) {
        moved = false;
        for (int i = 0; i < ERGO_MAX_PATTERNS; i++) {
            const loaded_pattern *other = &s->patterns[i];
            if (other->loaded && other->address < address + size &&
                address < other->address + other->size) {
                address = other->address + other->size;
                moved = true;
            }
        }
    }
    return address;
}

ergo_code library_add(simulation *s, program *compiled, const char *name, ergo_pattern *pattern,
                      ergo_error *error) {
    int index = 0;
    while (index < ERGO_MAX_PATTERNS && s->patterns[index].loaded)
        index++;
    uint address = find_gap(s, compiled->size);
    if (index == ERGO_MAX_PATTERNS || address + compiled->size > PROGRAM_CAPACITY)
        return fail_in_file(error, ERGO_FULL, name, 0,
                            "a world holds %d patterns with %d instructions in all; unload some",
                            ERGO_MAX_PATTERNS, PROGRAM_CAPACITY);
    if (compiled->uses & (USES_SIGNALS | USES_EVENTS))
        signals_provide(s);
    TRY(ledger_provide(s, compiled->uses | USES_SCRIPTS, error));
    loaded_pattern *entry = &s->patterns[index];
    *entry = (loaded_pattern){
        .handle = handle_issue(s, index),
        .loaded = true,
        .address = address,
        .size = compiled->size,
        .thread_count = compiled->thread_count,
        .cells = compiled->cells,
        .settings = compiled->settings,
        .signals = compiled->signals,
        .uses = compiled->uses,
        .styles_used = compiled->styles_used,
    };
    gpu_upload(buffer(s, BUFFER_PROGRAMS), address * sizeof(uvec4), compiled->size * sizeof(uvec4),
               compiled->rows);
    compiled->settings = NULL;
    compiled->signals = NULL;
    s->state.signals.for_all[index] = 0;
    pattern->id = entry->handle;
    return ERGO_OK;
}

loaded_pattern *library_find(simulation *s, ergo_pattern pattern) {
    uint32_t index = handle_index(pattern.id);
    if (index >= ERGO_MAX_PATTERNS)
        return NULL;
    loaded_pattern *entry = &s->patterns[index];
    return entry->loaded && entry->handle == pattern.id ? entry : NULL;
}

static void free_names(loaded_pattern *pattern) {
    free(pattern->settings);
    free(pattern->signals);
    pattern->settings = NULL;
    pattern->signals = NULL;
}

void library_remove(simulation *s, loaded_pattern *pattern) {
    pattern->loaded = false;
    free_names(pattern);
    for (int i = 0; i < (int)s->state.emitter_high_water; i++)
        if (s->emitters[i].running && &s->patterns[s->emitters[i].pattern] == pattern)
            emitters_stop(s, i);
    uint records = s->state.scripts.high_water;
    GPU_GIVE(s->passes.halt, halt_parameters, records, pattern->address, pattern->size);
    gpu_dispatch_items(s->passes.halt, records);
}

void library_free(simulation *s) {
    for (int i = 0; i < ERGO_MAX_PATTERNS; i++)
        free_names(&s->patterns[i]);
}
