// The ergo: attributes, as options. A look that the file leaves open is written out, since it would
// otherwise follow the order of the new file, and a style has a hitbox.
#include "language/convert/converter.h"

#include "language/traits.h"

#include <string.h>

static const tree_extras none;

static const char *const shot_names[SHOT_COUNT] = {
    [SHOT_COLOUR] = "colour",       [SHOT_DELAY] = "delay",           [SHOT_LIFETIME] = "lifetime",
    [SHOT_TURN_RATE] = "turn_rate", [SHOT_SPEED_RATE] = "speed_rate", [SHOT_ACCEL_X] = "accel",
    [SHOT_SCALE] = "scale",         [SHOT_OPACITY] = "opacity",
};

// An element's attributes, with the meanings there.
typedef struct {
    const tree_extras *extras;
    const meanings *names;
} source;

static const formula *word(converter *c, const char *text) {
    return word_formula(c->w, text, any_span(), 0);
}

static const formula *attribute(converter *c, source first, source second,
                                tree_shot_attribute which) {
    source from = first.extras->shot[which] ? first : second;
    return formula_of(c->w, from.extras->shot[which], from.names);
}

const formula *colour_formula(converter *c, const formula *number) {
    for (int colour = 1; number && colour <= ERGO_COLOURS; colour++)
        if (is_number(number, colour))
            return word(c, traits_colour_name(colour));
    return number;
}

static void add_attribute(converter *c, statement *s, source first, source second,
                          tree_shot_attribute which) {
    const formula *value = attribute(c, first, second, which), *zero = number_formula(c->w, 0);
    if (which == SHOT_ACCEL_X) {
        const formula *down = attribute(c, first, second, SHOT_ACCEL_Y);
        value =
            value || down ? call_formula(c->w, "", value ? value : zero, down ? down : zero) : NULL;
    }
    if (which == SHOT_COLOUR)
        value = colour_formula(c, value);
    if (shot_names[which])
        add_item(c, &s->options, shot_names[which], value);
}

static void add_trait(converter *c, statement *s, const tree_extras *extras, tree_trait trait) {
    tree_extras usual = {0};
    traits_set_laser(&usual, (ergo_laser_kind)extras->trait[TRAIT_LASER]);
    int number = (int)extras->trait[trait];
    if (!extras->has_trait[trait] ||
        (trait > TRAIT_LASER && extras->trait[trait] == usual.trait[trait]))
        return;
    const char *written = traits_name(trait);
    char *name = workshop_take(c->w, strlen(written) + 1);
    for (size_t i = 0; name && written[i]; i++)
        name[i] = (char)(written[i] == '-' ? '_' : written[i]);
    add_item(c, &s->options, name,
             trait == TRAIT_STYLE   ? word(c, traits_style_name(number))
             : trait == TRAIT_WALLS ? word(c, traits_walls_name(number))
             : trait == TRAIT_LASER ? word(c, number == ERGO_LASER_CURVED ? "curved" : "straight")
                                    : number_formula(c->w, extras->trait[trait]));
}

static tree_extras with_look(const converter *c, const tree_node *bullet, tree_extras extras,
                             tree_expr *colour) {
    program_look look = c->looks[bullet->index];
    *colour = (tree_expr){EXPR_NUMBER, .number = look.colour};
    if (!extras.has_trait[TRAIT_STYLE])
        traits_set(&extras, TRAIT_STYLE, look.style ? look.style : ERGO_STYLE_ORB);
    if (!extras.shot[SHOT_COLOUR] && look.colour)
        extras.shot[SHOT_COLOUR] = colour;
    return extras;
}

void add_bullet_options(converter *c, statement *s, const tree_node *bullet,
                        const meanings *names) {
    tree_expr colour;
    tree_extras extras = with_look(c, bullet, bullet->extras ? *bullet->extras : none, &colour);
    add_trait(c, s, &extras, TRAIT_STYLE);
    for (tree_shot_attribute which = 0; which < SHOT_COUNT; which++)
        add_attribute(c, s, (source){&extras, names}, (source){&none, names}, which);
    for (tree_trait trait = TRAIT_STYLE + 1; trait < TRAIT_COUNT; trait++)
        add_trait(c, s, &extras, trait);
}

static void add_volley(converter *c, statement *s, const tree_volley *volley,
                       const meanings *names) {
    add_item(c, &s->options, "ring", formula_of(c->w, volley->ring, names));
    add_item(c, &s->options, "fan", formula_of(c->w, volley->fan, names));
    add_item(c, &s->options, "spread", formula_of(c->w, volley->spread, names));
    add_item(c, &s->options, "stack", formula_of(c->w, volley->stack, names));
    add_item(c, &s->options, "speed_step", formula_of(c->w, volley->speed_step, names));
}

// A bullet with no label has no declaration, so the fire takes its options, and fires its style.
void add_fire_options(converter *c, statement *s, const tree_node *fire, const meanings *names,
                      const meanings *inside) {
    const tree_node *bullet = resolved_node(fire->first_child);
    const tree_extras *its = bullet->extras ? bullet->extras : &none;
    tree_extras own = fire->extras ? *fire->extras : none;
    tree_expr colour;
    add_volley(c, s, &fire->volley, names);
    if (!bullet->label) {
        own = with_look(c, bullet, own, &colour);
        s->word =
            traits_style_name((int)(its->has_trait[TRAIT_STYLE] ? its : &own)->trait[TRAIT_STYLE]);
    }
    for (tree_shot_attribute which = 0; which < SHOT_COUNT; which++) {
        bool adds_axis =
            which == SHOT_ACCEL_X && own.shot[SHOT_ACCEL_Y] && !its->shot[SHOT_ACCEL_Y];
        if (!bullet->label || (own.shot[which] && !its->shot[which]) || adds_axis)
            add_attribute(c, s, (source){its, inside}, (source){&own, names}, which);
    }
    for (tree_trait trait = bullet->label ? TRAIT_STYLE : TRAIT_STYLE + 1; trait < TRAIT_COUNT;
         trait++)
        if (!bullet->label || !its->has_trait[trait])
            add_trait(c, s, its->has_trait[trait] ? its : &own, trait);
}
