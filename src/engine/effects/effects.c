// The module's life and its tick.
#include "effects/private.h"

#include "descriptors/serial.h"
#include "shared/hash.h"
#include "shared/spark.h"

#include <assert.h>
#include <stdlib.h>

static const char built_in_path[] = "src/engine/effects/built_in.spell";

static const char *const built_in_names[BUILT_IN_EFFECTS] = {
    [BUILT_IN_BURSTS] = "bursts",
    [BUILT_IN_EXHAUST] = "exhaust",
    [BUILT_IN_SPRAY] = "spray",
    [BUILT_IN_INFALL] = "infall",
    [BUILT_IN_SPARKS + SPARK_HIT] = "hit",
    [BUILT_IN_SPARKS + SPARK_GRAZE] = "graze",
    [BUILT_IN_SPARKS + SPARK_CANCEL] = "cancel",
    [BUILT_IN_SPARKS + SPARK_SCORE] = "score",
    [BUILT_IN_SPARKS + SPARK_WALL] = "wall",
    [BUILT_IN_SPARKS + SPARK_SWALLOW] = "swallow",
};

static void load_built_in(effects *e) {
    const embedded_file *text = embedded_find(engine_files, built_in_path);
    ergo_error error;
    ergo_fx first;
    if (files_load(e, &(spell_input){built_in_path, text->bytes, text->size, .on_disk = false},
                   &first, &error) != ERGO_OK) {
        gpu_fail(e->desc.gpu, error.code, "%s", error.message);
        return;
    }
    for (int i = 0; i < BUILT_IN_EFFECTS; i++) {
        e->built_in[i] = effects_sibling(e, first, built_in_names[i]);
        assert(effects_find(e, e->built_in[i])->needs == 0); // or every world would pay for it
    }
    styles_refresh(e);
    effects_make_room(e, 0, 0);
}

effects *effects_create(const effects_desc *desc) {
    effects *e = gpu_allocate(desc->gpu, 1, sizeof *e);
    if (!e)
        return NULL;
    e->desc = *desc;
    e->last_serial = serial_start(e, HANDLE_INDEX_BITS);
    e->seed = hash_mix((uint)desc->seed, (uint)(desc->seed >> 32));
    e->software = gpu_get_limits(desc->gpu)->software;
    if (desc->pool && !gpu_failed(desc->gpu))
        load_built_in(e);
    return e;
}

void effects_destroy(effects *e) {
    if (!e)
        return;
    files_free(e);
    free(e->instances);
    free(e->outfits);
}

void effects_step(effects *e, const ergo_step_desc *step, uint32_t tick) {
    instances_step(e);
    if (!e->desc.pool)
        return;
    for (int i = 0; i < step->hole_count; i++)
        if (!step->holes[i].no_spray)
            built_in_spray(e, &step->holes[i], i, tick);
    particles_need(e->desc.pool, e->style_needs, e->style_ticks + 1);
}
