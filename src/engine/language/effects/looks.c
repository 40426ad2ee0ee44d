// How an emit's particles are drawn: their form, their batch, and their colours over a life.
#include "language/effects/composer.h"

#include <ergo/draw.h>

#include <math.h>
#include <string.h>

_Static_assert(PARTICLE_LAYERS == ERGO_LAYER_HOSTILE, "no particle can hide a hostile bullet");

static const char *const look_names[] = {"streak", "dot",   "glow",   "disc",  "ring",   "smoke",
                                         "flare",  "shard", "ribbon", "shock", "sprite", NULL};
static const char *const blend_names[] = {[BLEND_ALPHA] = "alpha", [BLEND_ADD] = "add", NULL};
static const char *const layer_names[] = {"grid", "particles", "enemies", "shots", "regions", NULL};

static const struct {
    uint form;
    float stretch;
    bool tumbles;
} looks[] = {
    {FORM_STREAK, 3, false}, {FORM_STREAK, 0, false}, {FORM_GLOW, 0, false},
    {FORM_DISC, 0, false},   {FORM_RING, 0, false},   {FORM_SMOKE, 0, true},
    {FORM_FLARE, 0, false},  {FORM_SHARD, 0, true},   {FORM_RIBBON, 0, false},
    {FORM_SHOCK, 0, false},  {FORM_SPRITE, 0, false},
};

static void compose_drawing(composer *c, emit_draft *draft) {
    const syntax *const *said = draft->said;
    particle_kind *kind = &draft->kind;
    int look = said[SAID_LOOK] ? word_among(c, said[SAID_LOOK], "look", look_names) : 0;
    uint form = looks[look].form;
    uint blend = said[SAID_BLEND]      ? (uint)word_among(c, said[SAID_BLEND], "blend", blend_names)
                 : form == FORM_SPRITE ? BLEND_ALPHA
                                       : BLEND_ADD;
    if (form == FORM_SPRITE)
        compose_sprite_look(c, said[SAID_LOOK], draft);
    else if (said[SAID_LOOK] && said[SAID_LOOK]->kind == SYNTAX_CALL)
        FAULT(c, said[SAID_LOOK], "only a sprite takes arguments");
    uint layer = said[SAID_LAYER]     ? (uint)word_among(c, said[SAID_LAYER], "layer", layer_names)
                 : form == FORM_SHOCK ? ERGO_LAYER_REGIONS
                                      : ERGO_LAYER_PARTICLES;
    kind->stretch = said[SAID_STRETCH]
                        ? (float)number_within(c, said[SAID_STRETCH], (limits){"stretch", 0, 1000})
                        : looks[look].stretch;
    kind->stretch = form == FORM_RIBBON ? 0 : kind->stretch;
    kind->rotation.high = looks[look].tumbles ? 1 : 0;
    if (said[SAID_ROTATION]) {
        float_range degrees =
            range_within(c, said[SAID_ROTATION], (limits){"rotation", -36000, 36000});
        kind->rotation = (float_range){degrees.low / 360, degrees.high / 360};
    }
    bool is_plain = form == FORM_STREAK && blend == BLEND_ADD && layer == ERGO_LAYER_PARTICLES &&
                    kind->aspect == 1;
    uint batch =
        is_plain ? BATCH_PLAIN : layer * BLENDS + (form == FORM_SHOCK ? BLEND_BEND : blend);
    kind->drawing |=
        form | batch << DRAWING_BATCH_SHIFT | (kind->stretch > 0 ? DRAWING_ALIGNED : 0);
}

// Each particle is a blend of the two ends.
static void compose_own_colour(composer *c, const syntax *s, particle_source *source) {
    vec4 *ends[2] = {&source->colour, &source->second_colour};
    for (int i = 0; i < 2; i++) {
        light end = light_of(c, s->kind != SYNTAX_RANGE ? s : i ? s->right : s->left);
        if (end.tint > 0)
            FAULT(c, s,
                  "tint cannot be a part of a range, or of itself; write tint: a..b, colour: tint");
        *ends[i] = vec4((float)(end.red * end.alpha), (float)(end.green * end.alpha),
                        (float)(end.blue * end.alpha), 0);
    }
}

// They are mixed by their opacity, so that a colour keeps its hue on the way to `clear`.
static light mixed(light from, light to, double share) {
    share = fmin(fmax(share, 0), 1);
    double alpha = from.alpha + (to.alpha - from.alpha) * share;
    share = alpha > 0 ? to.alpha * share / alpha : to.alpha > 0;
    return (light){from.red + (to.red - from.red) * share,
                   from.green + (to.green - from.green) * share,
                   from.blue + (to.blue - from.blue) * share,
                   from.tint + (to.tint - from.tint) * share, alpha};
}

// Returns whether it fades by itself.
static bool sample_gradient(composer *c, emit_draft *draft, light samples[STAGES]) {
    const syntax *colour = draft->said[SAID_COLOUR], *tint = draft->said[SAID_TINT];
    curve along = {.count = 1};
    light stops[MOST_STOPS] = {{.tint = tint ? 1 : 0, .alpha = 1}};
    if (!tint || colour)
        stops[0] = (light){1, 1, 1, 0, 1};
    if (colour && colour->kind == SYNTAX_RANGE) {
        compose_own_colour(c, colour, &draft->source);
    } else if (colour) {
        along = curve_of(c, colour);
        for (int i = 0; i < along.count; i++)
            if (along.stops[i].value->kind == SYNTAX_RANGE)
                FAULT(c, along.stops[i].value,
                      "a gradient has no ranges; write tint: a..b, and use tint as a stop");
            else
                stops[i] = light_of(c, along.stops[i].value);
    }
    for (int i = 0; i < along.count; i++)
        if (stops[i].tint > 0) {
            draft->source.flags |= SOURCE_TAKES_TINT;
            draft->kind.drawing |= DRAWING_TINT_STOPS;
        }
    if (tint && (draft->source.flags & SOURCE_TAKES_TINT))
        compose_own_colour(c, tint, &draft->source);
    for (uint i = 0; i < STAGES; i++) {
        int stop;
        double share = curve_share(&along, i, &stop);
        samples[i] = mixed(stops[stop > 0 ? stop - 1 : 0], stops[stop], share);
    }
    return stops[along.count - 1].alpha == 0;
}

// To the nearest, for a size that a half float can hold. Tiny ones become zero.
static uint half_bits(double number) {
    int exponent;
    double fraction = frexp(fmin(fabs(number), 65504), &exponent);
    uint sign = number < 0 ? 0x8000 : 0;
    if (fraction == 0 || exponent < -13)
        return 0;
    return sign | (((uint)(exponent + 13) << 10) + (uint)lround(fraction * 2048));
}

static uint halves(double low, double high) {
    return half_bits(low) | half_bits(high) << 16;
}

static double value_at(const number_curve *along, uint sample) {
    return (double)along->range.high * along->samples[sample];
}

void compose_looks(composer *c, emit_draft *draft, particle_stage stages[STAGES]) {
    const number_curve *curves = draft->curves, *opacity = &curves[CURVE_OPACITY];
    light gradient[STAGES];
    compose_drawing(c, draft);
    bool fades = sample_gradient(c, draft, gradient) || draft->said[SAID_OPACITY];
    draft->source.size = curves[CURVE_SIZE].range;
    draft->kind.least_opacity =
        opacity->range.high > 0 ? opacity->range.low / opacity->range.high : 1;
    for (uint i = 0; i < STAGES; i++) {
        double left = fades ? 1 : fmin(2 - 2.0 * i / (STAGES - 1), 1);
        stages[i] = (particle_stage){
            halves(gradient[i].red, gradient[i].green),
            halves(gradient[i].blue, gradient[i].tint),
            halves(curves[CURVE_SIZE].samples[i],
                   value_at(opacity, i) * gradient[i].alpha * left * left),
            halves(value_at(&curves[CURVE_HEAT], i), value_at(&curves[CURVE_PURITY], i)),
        };
    }
}
