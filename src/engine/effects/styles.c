// The effects of bullets, as the table that the GPU starts them from.
#include "effects/private.h"

#include "errors/fail.h"
#include "shared/spark.h"

#include <math.h>
#include <stdlib.h>

static uint word_of(effects *e, ergo_fx fx) {
    const compiled_effect *effect = effects_find(e, fx);
    if (!effect)
        return 0;
    e->style_needs |= effect->needs;
    e->style_ticks =
        fmax(e->style_ticks, effect->afterlife + (effect->is_finite ? effect->length : 1));
    return effect_word(effects_loaded(e, fx)->first_emit + (uint)effect->first_emit,
                       (uint)effect->emit_count);
}

// A param may have made it endless since it was chosen.
static void choose(effects *e, uint *word, ergo_fx fx) {
    const compiled_effect *effect = effects_find(e, fx);
    if (effect && effect->is_finite)
        *word = word_of(e, fx);
}

// In an outfit's row, zero leaves it to the style.
static void write_row(effects *e, int row, const ergo_bullet_fx *chosen) {
    if (!e->desc.pool)
        return;
    uint words[OCCASIONS] = {0};
    for (int kind = 0; kind < SPARK_KINDS && row < ERGO_MAX_STYLES; kind++)
        words[kind] = word_of(e, e->built_in[BUILT_IN_SPARKS + kind]) | EFFECT_IS_USUAL;
    choose(e, &words[SPARK_HIT], chosen->hit);
    choose(e, &words[SPARK_GRAZE], chosen->graze);
    choose(e, &words[SPARK_CANCEL], chosen->cancel);
    choose(e, &words[OCCASION_BIRTH], chosen->birth);
    uint trail = word_of(e, chosen->trail);
    words[OCCASION_TRAIL] = trail ? trail | EFFECT_TRAILS : 0;
    particles_dress(e->desc.pool, row, words);
}

void styles_refresh(effects *e) {
    e->style_needs = 0;
    e->style_ticks = 0;
    gpu_borrow(e->desc.gpu);
    for (ergo_style style = 0; style < ERGO_MAX_STYLES; style++)
        write_row(e, style, &e->styles[style]);
    for (int i = 0; e->outfits && i < OUTFIT_ROWS; i++) {
        worn_outfit *outfit = &e->outfits[i];
        if (outfit->file.id)
            write_row(e, ERGO_MAX_STYLES + i, &outfit->chosen);
        if (!effects_loaded(e, outfit->file))
            *outfit = (worn_outfit){0};
    }
    gpu_give_back(e->desc.gpu);
}

static void provide(effects *e, const ergo_bullet_fx *chosen) {
    if (e->desc.pool)
        particles_provide(e->desc.pool, chosen->birth.id || chosen->trail.id ? NEEDS_EVENTS : 0);
}

void effects_dress(effects *e, ergo_style style, const ergo_bullet_fx *chosen) {
    e->styles[style] = *chosen;
    styles_refresh(e);
    provide(e, chosen);
}

static ergo_bullet_fx named_effects(const effects *e, ergo_fx file, const program_outfit *outfit) {
    return (ergo_bullet_fx){.birth = effects_sibling(e, file, outfit->names[WORN_AT_BIRTH]),
                            .trail = effects_sibling(e, file, outfit->names[WORN_AS_TRAIL]),
                            .graze = effects_sibling(e, file, outfit->names[WORN_AT_GRAZE]),
                            .hit = effects_sibling(e, file, outfit->names[WORN_AT_HIT]),
                            .cancel = effects_sibling(e, file, outfit->names[WORN_AT_CANCEL])};
}

ergo_code effects_add_outfits(effects *e, ergo_fx file, const program_outfit *outfits, int count,
                              uint64_t key, uint rows[], ergo_error *error) {
    e->outfits = e->outfits ? e->outfits : calloc(OUTFIT_ROWS, sizeof *e->outfits);
    if (!e->outfits)
        return fail(error, ERGO_NO_MEMORY, "out of memory");
    int placed = 0;
    for (uint tried = 0; tried < OUTFIT_ROWS && placed < count; tried++) {
        uint at = ((uint)(key % OUTFIT_ROWS) + tried) % OUTFIT_ROWS;
        if (e->outfits[at].file.id)
            continue;
        e->outfits[at] = (worn_outfit){file, named_effects(e, file, &outfits[placed])};
        rows[placed++] = ERGO_MAX_STYLES + at;
    }
    if (placed < count)
        return fail_in_file(error, ERGO_FULL, effects_loaded(e, file)->input.name, 0,
                            "a world's patterns can have %d sets of effects in all; unload some",
                            OUTFIT_ROWS);
    styles_refresh(e);
    for (int i = 0; i < count; i++)
        provide(e, &e->outfits[rows[i] - ERGO_MAX_STYLES].chosen);
    return ERGO_OK;
}
