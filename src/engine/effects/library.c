// Finding effects by their handles.
#include "effects/private.h"

#include "shared/hash.h"

_Static_assert(FILE_MAX_EFFECTS <= 1 << EFFECT_PLACE_BITS &&
                   ERGO_MAX_FX_FILES << EFFECT_PLACE_BITS <= 1 << HANDLE_INDEX_BITS &&
                   ERGO_MAX_FX_INSTANCES <= 1 << HANDLE_INDEX_BITS,
               "every index fits");

uint64_t effects_issue(effects *e, int index) {
    return ++e->last_serial << HANDLE_INDEX_BITS | (uint64_t)index;
}

uint handle_slot(uint64_t id) {
    return (uint)id & ((1u << HANDLE_INDEX_BITS) - 1);
}

static uint place_in_file(ergo_fx fx) {
    return (uint)fx.id & ((1u << EFFECT_PLACE_BITS) - 1);
}

loaded_file *effects_loaded(const effects *e, ergo_fx fx) {
    uint slot = handle_slot(fx.id) >> EFFECT_PLACE_BITS;
    loaded_file *file = slot < (uint)e->file_count ? &e->files[slot] : NULL;
    bool found = file && file->id && file->id == fx.id - place_in_file(fx) &&
                 place_in_file(fx) < (uint)file->compiled.effect_count;
    return found ? file : NULL;
}

const effect_file *effects_file_of(const effects *e, ergo_fx fx) {
    const loaded_file *file = effects_loaded(e, fx);
    return file ? &file->compiled : NULL;
}

const compiled_effect *effects_find(const effects *e, ergo_fx fx) {
    const effect_file *file = effects_file_of(e, fx);
    return file ? &file->effects[place_in_file(fx)] : NULL;
}

ergo_fx effects_sibling(const effects *e, ergo_fx fx, const char *name) {
    const loaded_file *file = effects_loaded(e, fx);
    int place = file ? effect_file_find(&file->compiled, name) : -1;
    return (ergo_fx){place >= 0 ? file->id + (uint)place : 0};
}

uint effects_next_seed(effects *e) {
    return e->seed = hash_mix(e->seed, 0);
}

// Each hole's spray is one more, with a source of its own.
void effects_make_room(effects *e, uint orders, uint made_up_sources) {
    if (e->desc.pool)
        particles_make_room(e->desc.pool, orders + e->tick_orders + ERGO_MAX_HOLES,
                            made_up_sources + ERGO_MAX_HOLES);
}
