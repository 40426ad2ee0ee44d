// The effects of bullets, as the table that the GPU starts them from.
#include "effects/private.h"

#include "shared/spark.h"

#include <math.h>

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

static void write_style(effects *e, ergo_style style) {
    const ergo_bullet_fx *chosen = &e->styles[style];
    uint words[OCCASIONS] = {0};
    for (int kind = 0; kind < SPARK_KINDS; kind++)
        words[kind] = word_of(e, e->built_in[BUILT_IN_SPARKS + kind]) | EFFECT_IS_USUAL;
    choose(e, &words[SPARK_HIT], chosen->hit);
    choose(e, &words[SPARK_GRAZE], chosen->graze);
    choose(e, &words[SPARK_CANCEL], chosen->cancel);
    choose(e, &words[OCCASION_BIRTH], chosen->birth);
    uint trail = word_of(e, chosen->trail);
    words[OCCASION_TRAIL] = trail ? trail | EFFECT_TRAILS : 0;
    particles_dress(e->desc.pool, style, words);
}

void styles_refresh(effects *e) {
    if (!e->desc.pool)
        return;
    e->style_needs = 0;
    e->style_ticks = 0;
    gpu_borrow(e->desc.gpu);
    for (ergo_style style = 0; style < ERGO_MAX_STYLES; style++)
        write_style(e, style);
    gpu_give_back(e->desc.gpu);
}

void effects_dress(effects *e, ergo_style style, const ergo_bullet_fx *chosen) {
    e->styles[style] = *chosen;
    styles_refresh(e);
    if (e->desc.pool)
        particles_provide(e->desc.pool, chosen->birth.id || chosen->trail.id ? NEEDS_EVENTS : 0);
}
