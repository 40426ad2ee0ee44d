// One `emit` statement, from its options to its rows of the tables.
#include "language/effects/composer.h"

#include "shared/births.h"

#include <math.h>
#include <stdlib.h>

static const emit_draft defaults = {
    .source = {.angle = {0, 1},
               .life = {60, 60},
               .colour = {1, 1, 1, 0},
               .second_colour = {1, 1, 1, 0},
               .sway_rate = 1.0f / 60},
    .kind = {.kept = 1,
             .most_kept = 1,
             .holes = 1,
             .bounciness = 1,
             .eddy = 200,
             .churn = 0.004f,
             .aspect = 1,
             .thickness = 0.2f,
             .bend = 12},
};

static const float curve_defaults[CURVES] = {[CURVE_SIZE] = 3, [CURVE_OPACITY] = 1};
static const float band_depth = 0.85f;
static const limits truth = {"true or false, as a number,", 0, 1};

static void compose_timing(composer *c, const syntax *command, const syntax *count,
                           emit_draft *draft) {
    particle_source *source = &draft->source;
    const syntax *over = draft->said[SAID_OVER];
    source->start = (uint)c->now;
    if (count)
        source->count = range_within(c, count, (limits){"a count", 0, ERGO_MAX_PARTICLES});
    if (over)
        source->duration = (uint)number_within(c, over, (limits){"over", 1, MOST_EFFECT_TICKS});
    if (count && (source->rate > 0 || source->per_pixel > 0))
        FAULT(c, count, "an emit has a count, or else a rate and per_pixel");
    if (count && over)
        source->rate = (source->count.low + source->count.high) / 2 / (float)source->duration;
    if (!count && !over)
        source->duration = FOR_EVER;
    if (!count && !over && c->in_loop)
        FAULT(c, command, "a stream in a loop needs an end, as in over: 30");
}

static void compose_launch(composer *c, emit_draft *draft) {
    const syntax *const *said = draft->said;
    particle_source *source = &draft->source;
    if (said[SAID_FROM])
        compose_shape(c, said[SAID_FROM], draft);
    bool is_round = source->shape == SHAPE_RING || source->shape == SHAPE_SPRITE;
    if (said[SAID_OUTWARD] ? number_within(c, said[SAID_OUTWARD], truth) != 0
                           : is_round && !said[SAID_ANGLE]) {
        source->flags |= SOURCE_OUTWARD;
        source->angle.high = 0;
    }
    if (said[SAID_ANGLE]) {
        float_range degrees = range_within(c, said[SAID_ANGLE], (limits){"angle", -36000, 36000});
        source->angle = (float_range){degrees.low / 360, degrees.high / 360};
    }
    bool is_ribbon = (draft->kind.drawing & DRAWING_FORM_MASK) == FORM_RIBBON;
    bool is_point = source->shape == SHAPE_BOX && source->far.x == 0 && source->far.y == 0;
    bool even = said[SAID_EVEN] && number_within(c, said[SAID_EVEN], truth) != 0;
    if (even && source->duration)
        FAULT(c, said[SAID_EVEN],
              "even spaces out a burst; a stream is even in time, and turn_rate sweeps it round");
    if (even || (is_ribbon && !source->duration))
        source->flags |= is_point ? SOURCE_EVEN_ANGLES : SOURCE_EVEN_PLACES;
    if (said[SAID_SWAY_PERIOD])
        source->sway_rate = 1 / (float)number_within(c, said[SAID_SWAY_PERIOD],
                                                     (limits){"sway_period", 2, MOST_EFFECT_TICKS});
    source->speed = draft->curves[CURVE_SPEED].range;
    source->band_depth = source->bands > 0 ? band_depth : 0;
}

static uint meeting_flags(composer *c, const syntax *s, uint bounces, uint dies) {
    static const char *const words[] = {"pass", "bounce", "die", NULL};
    const uint flags[] = {0, bounces, dies};
    return s ? flags[word_among(c, s, "way to meet it", words)] : 0;
}

static void compose_forces(composer *c, emit_draft *draft) {
    const syntax *const *said = draft->said, *attractor = said[SAID_ATTRACTOR];
    const limits pull = {"gravity", -ERGO_MAX_SPEED, ERGO_MAX_SPEED};
    particle_kind *kind = &draft->kind;
    if (said[SAID_DRAG]) {
        float_range drag = range_within(c, said[SAID_DRAG], (limits){"drag", 0, 1});
        kind->kept = 1 - drag.high;
        kind->most_kept = 1 - drag.low;
    }
    if (said[SAID_GRAVITY] && said[SAID_GRAVITY]->kind != SYNTAX_RANGE &&
        constant_of(c, said[SAID_GRAVITY]).kind == IS_POINT)
        kind->gravity = point_within(c, said[SAID_GRAVITY], pull);
    else if (said[SAID_GRAVITY])
        kind->gravity.y = (float)number_within(c, said[SAID_GRAVITY], pull);
    if (attractor && attractor->kind == SYNTAX_NAME && symbol_is(attractor->name, "player"))
        kind->flags |= KIND_SEEKS_PLAYER;
    else if (attractor)
        kind->attractor = point_within(
            c, attractor, (limits){"a coordinate", -ERGO_MAX_COORDINATE, ERGO_MAX_COORDINATE});
    kind->flags |= meeting_flags(c, said[SAID_EDGES], KIND_BOUNCES_AT_EDGES, KIND_DIES_AT_EDGES) |
                   meeting_flags(c, said[SAID_WALLS], KIND_BOUNCES_OFF_WALLS, KIND_DIES_ON_WALLS);
    kind->attraction = draft->curves[CURVE_ATTRACTION].range.high;
    kind->turbulence = draft->curves[CURVE_TURBULENCE].range.high;
    kind->spin = (float_range){draft->curves[CURVE_SPIN].range.low / 360,
                               draft->curves[CURVE_SPIN].range.high / 360};
}

// Returns whether its speed changes.
static bool sample_paces(const number_curve curves[CURVES], particle_pace paces[STAGES]) {
    const double *spin = curves[CURVE_SPIN].samples;
    double spun = 0;
    bool changes = false;
    for (uint i = 0; i < STAGES; i++) {
        spun += i > 0 ? (spin[i - 1] + spin[i]) / 2 / (STAGES - 1) : 0;
        paces[i] = (particle_pace){(float)curves[CURVE_SPEED].samples[i], (float)spun,
                                   (float)curves[CURVE_ATTRACTION].samples[i],
                                   (float)curves[CURVE_TURBULENCE].samples[i]};
        changes |= paces[i].speed != 1;
    }
    return changes;
}

static bool is_zero(float_range range) {
    return range.low == 0 && range.high == 0;
}

static void note_needs(composer *c, const syntax *command, compiled_emit *made,
                       bool changes_speed) {
    const particle_kind *kind = &made->kind;
    compiled_effect *effect = c->effect;
    bool follows = (kind->flags & KIND_CARRIED) || !is_zero(kind->pull) || !is_zero(kind->swirl) ||
                   kind->attraction != 0 || kind->capture > 0;
    bool meets_walls = kind->flags & (KIND_BOUNCES_OFF_WALLS | KIND_DIES_ON_WALLS);
    if (follows || changes_speed || meets_walls || (kind->flags & KIND_DIES_AT_EDGES) ||
        kind->gravity.x != 0 || kind->gravity.y != 0 || kind->turbulence > 0 ||
        kind->kept != kind->most_kept || kind->bounciness != 1)
        effect->needs |= NEEDS_RICH_MOVES;
    effect->needs |=
        (meets_walls ? NEEDS_WALLS : 0) | (1u << drawing_batch(kind->drawing) & NEEDS_BATCHES);
    effect->needs |= made->look_picture ? NEEDS_ART : 0;
    effect->follows |= follows;
    effect->has_streams |= made->source.duration != 0;
    effect->longest_life = fmax(effect->longest_life, (double)made->source.life.high);
    if ((kind->drawing & DRAWING_FORM_MASK) != FORM_RIBBON || !made->source.duration)
        return;
    effect->has_ribbons = true;
    made->source.ribbon = (uint)c->ribbons++;
    if (c->ribbons > (int)RIBBONS_OF_ANCHOR)
        FAULT(c, command, "an effect can have %u streams of ribbon", RIBBONS_OF_ANCHOR);
}

// Returns NULL if there is no room.
static compiled_emit *next_emit(composer *c, const syntax *command) {
    effect_file *file = c->file;
    reading *r = c->lowering.reading;
    if (c->effect->emit_count == EFFECT_MAX_EMITS || file->emit_count == FILE_MAX_EMITS) {
        FAULT(c, command,
              "an effect can have %d emits and a file %d, counting each turn of a for or a repeat",
              EFFECT_MAX_EMITS, FILE_MAX_EMITS);
        r->stopped = true;
    } else if (file->emit_count == c->emit_room) {
        c->emit_room = c->emit_room ? 2 * c->emit_room : 8;
        compiled_emit *grown = realloc(file->emits, (size_t)c->emit_room * sizeof *grown);
        file->emits = grown ? grown : file->emits;
        if (!grown)
            r->stopped = r->out_of_memory = true;
    }
    return r->stopped ? NULL : &file->emits[file->emit_count];
}

static bool names_a_rate(const composer *c, const syntax *first) {
    for (const option_line *line = &(option_line){first, c->options}; line; line = line->earlier)
        EACH (s, line->first)
            if (s->kind == SYNTAX_OPTION &&
                (symbol_is(s->name, "rate") || symbol_is(s->name, "per_pixel")))
                return true;
    return false;
}

void compose_emit(composer *c, const syntax *command) {
    const syntax *count =
        command->items && command->items->kind != SYNTAX_OPTION ? command->items : NULL;
    const syntax *options = count ? count->next : command->items;
    compiled_emit *made = next_emit(c, command);
    if (!made)
        return;
    emit_draft draft = defaults;
    for (int i = 0; i < CURVES; i++)
        draft.curves[i] = level_curve(curve_defaults[i]);
    check_option_names(c, options);
    gather_options(c, &draft, options);
    if (!count && !names_a_rate(c, options))
        FAULT(c, command, "say how many: emit 100, or emit rate: 2, or emit per_pixel: 0.5");
    compose_timing(c, command, count, &draft);
    compose_looks(c, &draft, made->stages);
    compose_launch(c, &draft);
    compose_forces(c, &draft);
    made->source = draft.source;
    made->source.kind = (uint)c->file->emit_count++;
    made->kind = draft.kind;
    made->look_picture = draft.look_picture;
    made->shape_picture = draft.shape_picture;
    c->effect->emit_count++;
    note_needs(c, command, made, sample_paces(draft.curves, made->paces));
}
