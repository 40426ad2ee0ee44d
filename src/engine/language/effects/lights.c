// An effect's colours. To the lowering a colour is a number, so each one that is mixed here gets a
// number past the named ones, and can then be a const, an argument or an element of a list.
#include "language/effects/composer.h"

#include "basics/count.h"
#include "basics/floats.h"

#include <math.h>

enum {
    FIRST_MIXED = 1 << 20,
    MOST_LIGHTS = 1 << 14,
    MOST_LIGHT = 1000,
};

static const double named[ERGO_COLOURS][3] = {
    {1, 0.06, 0.04}, {1, 0.32, 0.03}, {1, 0.75, 0.08}, {0.5, 1, 0.05},
    {0.08, 1, 0.14}, {0.03, 1, 0.6},  {0.05, 0.75, 1}, {0.08, 0.22, 1},
    {0.4, 0.12, 1},  {1, 0.08, 0.85}, {1, 0.3, 0.55},  {1, 1, 1},
};

static const struct {
    const char *name;
    light is;
} words[] = {{"tint", {.tint = 1, .alpha = 1}}, {"black", {.alpha = 1}}, {"clear", {.alpha = 0}}};

static const limits channel = {"a colour's light", 0, MOST_LIGHT};
static const limits share = {"a share", 0, 1};

static value value_of_light(composer *c, const syntax *s, light mixed) {
    lowering *l = &c->lowering;
    if (!c->lights)
        c->lights = reading_take_large(l->reading, MOST_LIGHTS * sizeof(light));
    if (!(fmax(fmax(mixed.red, mixed.green), fmax(mixed.blue, mixed.tint)) <= MOST_LIGHT))
        FAULT(c, s, "a colour's light is at most %d", MOST_LIGHT);
    else if (c->light_count == MOST_LIGHTS)
        FAULT(c, s, "a file can mix %d colours", MOST_LIGHTS);
    else if (c->lights) {
        c->lights[c->light_count] = mixed;
        return value_of(l, IS_COLOUR, number_term(l, FIRST_MIXED + c->light_count++));
    }
    return bad_value(l);
}

static light light_in(const composer *c, value colour) {
    double number = colour.x->op == EXPR_NUMBER ? floor(colour.x->number) : ERGO_COLOUR_WHITE;
    if (number >= FIRST_MIXED && number < FIRST_MIXED + c->light_count)
        return c->lights[(int)number - FIRST_MIXED];
    int index = (int)fmod(fmod(number - 1, ERGO_COLOURS) + ERGO_COLOURS, ERGO_COLOURS);
    return (light){named[index][0], named[index][1], named[index][2], 0, 1};
}

light light_of(composer *c, const syntax *s) {
    value v = of_kind(&c->lowering, constant_of(c, s), IS_COLOUR, s->place);
    return v.kind == IS_BAD ? (light){1, 1, 1, 0, 1} : light_in(c, v);
}

static double hue_channel(double turns, double saturation) {
    return 1 - saturation * (double)glm_clamp_zo((float)(6 * fabs(turns - round(turns)) - 1));
}

static value mixed_colour(composer *c, const syntax *s) {
    const syntax *parts[4];
    light mixed = {.alpha = 1};
    if (is_call_of(s, "rgb") &&
        arguments_of(c, s, 3, 4, "rgb(red, green, blue), and perhaps an opacity", parts)) {
        mixed.red = number_within(c, parts[0], channel);
        mixed.green = number_within(c, parts[1], channel);
        mixed.blue = number_within(c, parts[2], channel);
        mixed.alpha = parts[3] ? number_within(c, parts[3], share) : 1;
    } else if (is_call_of(s, "hsv") &&
               arguments_of(c, s, 3, 3, "hsv(degrees, saturation, light)", parts)) {
        double turns = number_within(c, parts[0], (limits){"a hue", -1e6, 1e6}) / 360;
        double saturation = number_within(c, parts[1], share),
               peak = number_within(c, parts[2], channel);
        mixed.red = peak * hue_channel(turns, saturation);
        mixed.green = peak * hue_channel(turns - 1.0 / 3, saturation);
        mixed.blue = peak * hue_channel(turns + 1.0 / 3, saturation);
    } else if (!is_call_of(s, "rgb") && !is_call_of(s, "hsv") &&
               arguments_of(c, s, 1, 1, "grey(light)", parts)) {
        mixed.red = mixed.green = mixed.blue = number_within(c, parts[0], channel);
    }
    return value_of_light(c, s, mixed);
}

static light scaled(light colour, double factor) {
    return (light){colour.red * factor, colour.green * factor, colour.blue * factor,
                   colour.tint * factor, colour.alpha};
}

// Colours add, and a number brightens one. `red + i` still counts through the named ones.
static value operate(composer *c, const syntax *s) {
    lowering *l = &c->lowering;
    value left = constant_of(c, s->left), right = constant_of(c, s->right);
    value colour = left.kind == IS_COLOUR ? left : right,
          other = left.kind == IS_COLOUR ? right : left;
    bool scales = s->op == TOKEN_TIMES || (s->op == TOKEN_DIVIDE && left.kind == IS_COLOUR);
    if (colour.kind == IS_COLOUR && other.kind == IS_COLOUR && s->op == TOKEN_PLUS) {
        light a = light_in(c, left), b = light_in(c, right);
        return value_of_light(c, s,
                              (light){a.red + b.red, a.green + b.green, a.blue + b.blue,
                                      a.tint + b.tint, fmax(a.alpha, b.alpha)});
    }
    if (colour.kind == IS_COLOUR && other.kind == IS_NUMBER && scales && other.x->number >= 0) {
        double factor =
            s->op == TOKEN_TIMES || other.x->number == 0 ? other.x->number : 1 / other.x->number;
        return value_of_light(c, s, scaled(light_in(c, colour), factor));
    }
    if (colour.kind == IS_COLOUR && other.kind != IS_BAD &&
        (scales || colour.x->number >= FIRST_MIXED)) {
        FAULT(c, s,
              "a colour can be added to another, or multiplied or divided by a number from 0");
        return bad_value(l);
    }
    return apply_operator(l, s->op, left, right, s->place);
}

static bool is_taken(lowering *l, const syntax *named_thing) {
    return find_local(l, named_thing) || find_global(l, named_thing->name);
}

value walk_effect_value(lowering *l, const syntax *s) {
    composer *c = (composer *)l;
    bool mixes = is_call_of(s, "rgb") || is_call_of(s, "hsv") || is_call_of(s, "grey") ||
                 is_call_of(s, "gray");
    if (l->frame->is_library || l->depth >= SPELL_MAX_DEPTH || !spend(l, 1))
        return walk_value(l, s);
    for (int i = 0; i < COUNT_OF(words) && s->kind == SYNTAX_NAME; i++)
        if (symbol_is(s->name, words[i].name) && !is_taken(l, s))
            return value_of_light(c, s, words[i].is);
    if (s->kind != SYNTAX_BINARY && (!mixes || is_taken(l, s)))
        return walk_value(l, s);
    l->depth++;
    value v = mixes ? mixed_colour(c, s) : operate(c, s);
    l->depth--;
    return v;
}
