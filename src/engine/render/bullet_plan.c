// Chooses a frame's bullet passes from what the CPU knows.
#include "render/bullet_layer.h"

#include "basics/floats.h"
#include "shared/look.h"

#include <math.h>

// Culling pays once the opaque cores would cover the field this many times over.
static const float CULL_FROM_DEPTH = 1.6f;

// The GPU decides which bullets are dots; near the limit both kinds of pass run.
static const float DOT_MARGIN = 1.01f;

// The rim of the softest built-in sprite is a sixth of it.
static const float CRISP_VEILED_SHARE = 0.25f;

// A baked sprite has at least 2.5 texels for each pixel up to this size.
static const float UNFILTERED_PIXELS = 25.6f;

// Finer blocks hide more, but take longer to fill.
static const float BLOCKS_ACROSS_A_CORE = 10;
enum {
    MAX_BLOCK_SHIFT = 3
};

static float core_area(const look *l) {
    const cell_outline *o = &l->outline;
    return o->core_radius * (GLM_PIf * o->core_radius + 2 * (o->core_to - o->core_from)) *
           l->desc.size * l->desc.size;
}

static bool is_crisp(const look *l) {
    return look_is_solid(l) && l->outline.veiled_share < CRISP_VEILED_SHARE;
}

// The CPU does not know how many bullets have each style, and takes them to be equally common.
typedef struct {
    float smallest, largest; // sizes, in pixels
    float mean_core_area;    // in the field
    float usual_core_pixels; // across; a geometric mean, which one huge style hardly moves
    uint channels;           // a bit for each
    bool own_art, own_beams, any_veil;
} style_survey;

static style_survey survey_styles(const look_table *looks, const bullet_census *census,
                                  float scale) {
    style_survey survey = {.smallest = INFINITY};
    float styles = 0, cores = 0, logarithms = 0;
    for (int style = 0; style < ERGO_MAX_STYLES; style++) {
        if (!(census->styles[style / 64] >> style % 64 & 1))
            continue;
        const look *l = &looks->styles[style];
        survey.own_art |= l->is_own;
        survey.any_veil |= !is_crisp(l);
        survey.channels |= (2u << look_channel(l->desc.size * census->least_scale)) -
                           (1u << look_channel(l->desc.size * census->most_scale));
        survey.own_beams |= l->desc.beam != ERGO_BEAM_NEON;
        // Own art is never a dot.
        float pixels = fmaxf(l->desc.size * scale, l->is_own ? 2 * DOT_PIXELS : 0);
        float area = pixels >= DOT_PIXELS ? core_area(l) : 0;
        survey.smallest = fminf(survey.smallest, pixels);
        survey.largest = fmaxf(survey.largest, pixels);
        survey.mean_core_area += area;
        styles++;
        if (area > 0) {
            logarithms += logf(sqrtf(area) * scale);
            cores++;
        }
    }
    survey.mean_core_area /= fmaxf(styles, 1);
    survey.usual_core_pixels = expf(logarithms / fmaxf(cores, 1));
    return survey;
}

static cull_plan cull_plan_for(const style_survey *survey, const bullet_census *census,
                               const frame_constants *frame, ergo_culling culling) {
    float field_area = frame->field_size.x * frame->field_size.y;
    float filling = fminf(field_area / survey->mean_core_area, ERGO_MAX_BULLETS);
    bool dense = (float)census->live > CULL_FROM_DEPTH * filling;
    cull_plan plan = {
        .is_on = culling == ERGO_CULL_ON || (culling == ERGO_CULL_AUTO && dense),
        .channels = survey->channels,
        .filling_slots = (uint)filling,
    };
    while (plan.block_shift < MAX_BLOCK_SHIFT &&
           survey->usual_core_pixels >= BLOCKS_ACROSS_A_CORE * (float)(2 << plan.block_shift))
        plan.block_shift++;
    return plan;
}

bullet_plan bullet_plan_for(const look_table *looks, const bullet_census *census,
                            const frame_constants *frame, ergo_culling culling) {
    bullet_plan plan = {.slots = census->slots};
    if (census->live == 0)
        return plan;
    style_survey survey = survey_styles(looks, census, frame->scale);
    plan.dots = survey.smallest * census->least_scale < DOT_PIXELS * DOT_MARGIN;
    plan.quads = survey.own_art || survey.largest * census->most_scale * DOT_MARGIN >= DOT_PIXELS;
    plan.is_crisp = !survey.any_veil && !census->fades;
    plan.is_filtered = survey.own_art || survey.largest * census->most_scale > UNFILTERED_PIXELS;
    plan.depth =
        (float)census->live * survey.mean_core_area / (frame->field_size.x * frame->field_size.y);
    plan.shots = census->shots;
    plan.own_art = survey.own_art;
    plan.own_beams = survey.own_beams;

    plan.cull = cull_plan_for(&survey, census, frame, plan.quads ? culling : ERGO_CULL_OFF);
    return plan;
}
