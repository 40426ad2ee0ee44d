// The options of `emit`: what each takes, and where it goes.
#include "language/effects/composer.h"

#include "basics/count.h"

#include <string.h>

typedef enum {
    TAKES_NUMBER,
    TAKES_RANGE,
    TAKES_POINT,
    TAKES_CURVE,
    TAKES_SWITCH,
    TAKES_EFFECT,
    TAKES_LATER,
} option_form;

typedef struct {
    limits allowed; // and its name
    option_form form;
    size_t place; // in emit_draft, or else its curve_id or said_id
    float unit;
    uint flag;
} emit_option;

#define DEGREES (1.0f / 360)
#define SPEED ERGO_MAX_SPEED
#define FAR ERGO_MAX_COORDINATE
#define MEMBER(form, name, member, low, high, unit)                                                \
    { {name, low, high}, form, offsetof(emit_draft, member), unit, 0 }
#define NUMBER(name, member, low, high) MEMBER(TAKES_NUMBER, name, member, low, high, 1)
#define ANGLE(name, member, most) MEMBER(TAKES_NUMBER, name, member, -(most), most, DEGREES)
#define RANGE(name, member, low, high) MEMBER(TAKES_RANGE, name, member, low, high, 1)
#define POINT(name, member, most) MEMBER(TAKES_POINT, name, member, -(most), most, 1)
#define EFFECT(name, member)                                                                       \
    { {name, 0, 0}, TAKES_EFFECT, offsetof(particle_kind, member), 0, 0 }
#define CURVE(name, id, low, high)                                                                 \
    { {name, low, high}, TAKES_CURVE, id, 0, 0 }
#define SWITCH(name, member, flag)                                                                 \
    { {name, 0, 1}, TAKES_SWITCH, offsetof(emit_draft, member), 0, flag }
#define LATER(name, id)                                                                            \
    { {name, 0, 0}, TAKES_LATER, id, 0, 0 }

static const emit_option options[] = {
    NUMBER("rate", source.rate, 0, ERGO_MAX_PARTICLES),
    NUMBER("per_pixel", source.per_pixel, 0, 10000),
    LATER("over", SAID_OVER),
    LATER("from", SAID_FROM),
    LATER("even", SAID_EVEN),
    POINT("offset", source.offset, FAR),
    RANGE("life", source.life, 1, MOST_EFFECT_TICKS),

    CURVE("speed", CURVE_SPEED, -SPEED, SPEED),
    LATER("angle", SAID_ANGLE),
    LATER("outward", SAID_OUTWARD),
    POINT("velocity", source.velocity, SPEED),
    NUMBER("inherit", source.inherit, -10, 10),
    NUMBER("sidestep", source.sidestep, -1000, 1000),
    ANGLE("turn_rate", source.turn_rate, 3600),
    ANGLE("sway", source.sway, 3600),
    LATER("sway_period", SAID_SWAY_PERIOD),
    SWITCH("carry", kind.flags, KIND_CARRIED),

    LATER("gravity", SAID_GRAVITY),
    LATER("drag", SAID_DRAG),
    SWITCH("keep_speed", kind.flags, KIND_KEEPS_SPEED),
    SWITCH("settled", kind.flags, KIND_SETTLED),
    RANGE("pull", kind.pull, -SPEED, SPEED),
    RANGE("swirl", kind.swirl, -SPEED, SPEED),
    LATER("attractor", SAID_ATTRACTOR),
    CURVE("attraction", CURVE_ATTRACTION, -SPEED, SPEED),
    NUMBER("reach", kind.reach, 0, FAR),
    NUMBER("capture", kind.capture, 0, FAR),
    NUMBER("homing", kind.homing, 0, 10),
    NUMBER("holes", kind.holes, -64, 64),
    CURVE("turbulence", CURVE_TURBULENCE, 0, SPEED),
    NUMBER("eddy", kind.eddy, 1, FAR),
    NUMBER("churn", kind.churn, 0, 1),
    LATER("edges", SAID_EDGES),
    LATER("walls", SAID_WALLS),
    NUMBER("bounciness", kind.bounciness, 0, 1),

    LATER("look", SAID_LOOK),
    LATER("blend", SAID_BLEND),
    LATER("layer", SAID_LAYER),
    CURVE("size", CURVE_SIZE, 0, (double)SIZE_LIMIT),
    CURVE("opacity", CURVE_OPACITY, 0, 1000),
    LATER("colour", SAID_COLOUR),
    LATER("tint", SAID_TINT),
    CURVE("heat", CURVE_HEAT, -1, 1),
    CURVE("purity", CURVE_PURITY, 0, 0.99),
    NUMBER("glint", source.glint, 0, 1),
    ANGLE("hue_spread", source.hue_spread, 3600),
    NUMBER("bands", source.bands, 0, 1000),
    LATER("stretch", SAID_STRETCH),
    NUMBER("dims_below", kind.dims_below, 0, SPEED),
    NUMBER("aspect", kind.aspect, 0.001, 1000),
    SWITCH("aligned", kind.drawing, DRAWING_ALIGNED),
    LATER("rotation", SAID_ROTATION),
    CURVE("spin", CURVE_SPIN, -180, 180),
    NUMBER("thickness", kind.thickness, 0.001, 1),
    NUMBER("frame_ticks", kind.frame_ticks, 0, MOST_EFFECT_TICKS),
    NUMBER("bend", kind.bend, -256, 256),

    EFFECT("on_birth", on_birth),
    EFFECT("on_death", on_death),
    EFFECT("on_collide", on_collide),
    EFFECT("trail", trail),
};

// Returns -1 after a fault.
static int find_option(composer *c, const syntax *s) {
    const char *name = symbol_is(s->name, "color") ? "colour" : s->name->text;
    for (int i = 0; i < COUNT_OF(options); i++)
        if (strcmp(name, options[i].allowed.what) == 0)
            return i;
    text_nearest nearest = {.written = name};
    for (int i = 0; i < COUNT_OF(options); i++)
        text_offer(&nearest, options[i].allowed.what);
    refuse_unknown(c->lowering.reading, s->place, "option", &nearest);
    return -1;
}

void check_option_names(composer *c, const syntax *first) {
    bool given[COUNT_OF(options)] = {false};
    for (const syntax *s = first; s && spend(&c->lowering, 1); s = s->next) {
        int which = s->kind == SYNTAX_OPTION ? find_option(c, s) : -1;
        if (s->kind != SYNTAX_OPTION)
            FAULT(c, s, "expected an option, such as speed: 2");
        else if (which >= 0 && given[which])
            FAULT(c, s, "%s is given twice", s->name->text);
        else if (which >= 0)
            given[which] = true;
    }
}

static void take_curve(composer *c, emit_draft *draft, const emit_option *option, const syntax *s) {
    const syntax *top;
    if (option->place == CURVE_SPEED && is_call_of(s, "explosive")) {
        if (!arguments_of(c, s, 1, 1, "explosive(top speed)", &top))
            return;
        draft->source.flags |= SOURCE_EXPLOSIVE;
        s = top;
    }
    number_curve *made = &draft->curves[option->place];
    *made = number_curve_of(c, s, option->allowed);
    bool may_vary = option->place <= CURVE_SPIN;
    if (!may_vary && made->range.low != made->range.high)
        FAULT(c, s, "%s cannot be a range", option->allowed.what);
    if (option->place == CURVE_OPACITY)
        draft->said[SAID_OPACITY] = s;
    for (uint i = 0; i < STAGES && option->place == CURVE_SPEED; i++)
        if (made->samples[i] < 0)
            FAULT(c, s, "a curve of speed cannot change its sign");
}

static void link_effect(composer *c, const emit_option *option, const syntax *s) {
    effect_link *link = TAKE(c->lowering.reading, effect_link);
    *link = (effect_link){
        (int)(c->effect - c->file->effects), c->file->emit_count, option->place, s, c->links, NULL};
    c->links = link;
}

static void take_option(composer *c, emit_draft *draft, const emit_option *option,
                        const syntax *s) {
    void *member = (char *)draft + option->place;
    switch (option->form) {
    case TAKES_NUMBER:
        *(float *)member = (float)number_within(c, s, option->allowed) * option->unit;
        break;
    case TAKES_RANGE: *(float_range *)member = range_within(c, s, option->allowed); break;
    case TAKES_POINT: *(vec2 *)member = point_within(c, s, option->allowed); break;
    case TAKES_CURVE: take_curve(c, draft, option, s); break;
    case TAKES_SWITCH:
        *(uint *)member |= number_within(c, s, option->allowed) != 0 ? option->flag : 0;
        break;
    case TAKES_EFFECT: link_effect(c, option, s); break;
    case TAKES_LATER: draft->said[option->place] = s; break;
    }
}

void gather_options(composer *c, emit_draft *draft, const syntax *first) {
    bool given[COUNT_OF(options)] = {false};
    for (const option_line *line = &(option_line){first, c->options}; line; line = line->earlier)
        for (const syntax *s = line->first; s && spend(&c->lowering, 1); s = s->next) {
            int which = s->kind == SYNTAX_OPTION ? find_option(c, s) : -1;
            if (which >= 0 && !given[which]) {
                given[which] = true;
                take_option(c, draft, &options[which], s->left);
            }
        }
}
