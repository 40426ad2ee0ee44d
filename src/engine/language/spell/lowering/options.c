#include "language/spell/lowering/options.h"

#include "basics/count.h"

// What the tree keeps it as, in one numbering.
#define SHOT(attribute) (1 + (attribute))
#define TRAIT(trait) (1 + SHOT_COUNT + (trait))

static const struct {
    const char *name;
    value_kind kind; // IS_BAD for one that is not an expression
    int home;        // or 0; a point also takes the next
} options[OPTIONS] = {
    [OPTION_ALONG] = {"along", .kind = IS_BAD},
    [OPTION_COUNT] = {"count", .kind = IS_BAD},
    [OPTION_RING] = {"ring", .kind = IS_NUMBER},
    [OPTION_FAN] = {"fan", .kind = IS_NUMBER},
    [OPTION_SPREAD] = {"spread", .kind = IS_NUMBER},
    [OPTION_STACK] = {"stack", .kind = IS_NUMBER},
    [OPTION_SPEED_STEP] = {"speed_step", .kind = IS_NUMBER},
    [OPTION_AT] = {"at", .kind = IS_POINT},
    [OPTION_OFFSET] = {"offset", .kind = IS_POINT},
    [OPTION_RADIUS] = {"radius", .kind = IS_NUMBER},
    [OPTION_STYLE] = {"style", .kind = IS_STYLE},
    [OPTION_COLOUR] = {"colour", IS_COLOUR, SHOT(SHOT_COLOUR)},
    [OPTION_DELAY] = {"delay", IS_NUMBER, SHOT(SHOT_DELAY)},
    [OPTION_LIFETIME] = {"lifetime", IS_NUMBER, SHOT(SHOT_LIFETIME)},
    [OPTION_TURN_RATE] = {"turn_rate", IS_NUMBER, SHOT(SHOT_TURN_RATE)},
    [OPTION_SPEED_RATE] = {"speed_rate", IS_NUMBER, SHOT(SHOT_SPEED_RATE)},
    [OPTION_ACCEL] = {"accel", IS_POINT, SHOT(SHOT_ACCEL_X)},
    [OPTION_SCALE] = {"scale", IS_NUMBER, SHOT(SHOT_SCALE)},
    [OPTION_OPACITY] = {"opacity", IS_NUMBER, SHOT(SHOT_OPACITY)},
    [OPTION_LASER] = {"laser", .kind = IS_BAD},
    [OPTION_LASER_LENGTH] = {"laser_length", IS_NUMBER, TRAIT(TRAIT_LASER_LENGTH)},
    [OPTION_LASER_WIDTH] = {"laser_width", IS_NUMBER, TRAIT(TRAIT_LASER_WIDTH)},
    [OPTION_LASER_WARNING] = {"laser_warning", IS_NUMBER, TRAIT(TRAIT_LASER_WARNING)},
    [OPTION_TAG] = {"tag", IS_NUMBER, TRAIT(TRAIT_TAG)},
    [OPTION_DAMAGE] = {"damage", IS_NUMBER, TRAIT(TRAIT_DAMAGE)},
    [OPTION_MIN_SPEED] = {"min_speed", IS_NUMBER, TRAIT(TRAIT_MIN_SPEED)},
    [OPTION_MAX_SPEED] = {"max_speed", IS_NUMBER, TRAIT(TRAIT_MAX_SPEED)},
    [OPTION_DRAG] = {"drag", IS_NUMBER, TRAIT(TRAIT_DRAG)},
    [OPTION_SPIN] = {"spin", IS_NUMBER, TRAIT(TRAIT_SPIN)},
    [OPTION_HOMING] = {"homing", IS_NUMBER, TRAIT(TRAIT_HOMING)},
    [OPTION_BOUNCES] = {"bounces", IS_NUMBER, TRAIT(TRAIT_BOUNCES)},
    [OPTION_GRAVITY] = {"gravity", IS_NUMBER, TRAIT(TRAIT_GRAVITY)},
    [OPTION_WALLS] = {"walls", .kind = IS_BAD},
    [OPTION_WALL_BOUNCES] = {"wall_bounces", IS_NUMBER, TRAIT(TRAIT_WALL_BOUNCES)},
    [OPTION_BIRTH] = {"birth", .kind = IS_BAD},
    [OPTION_TRAIL] = {"trail", .kind = IS_BAD},
    [OPTION_GRAZE] = {"graze", .kind = IS_BAD},
    [OPTION_HIT] = {"hit", .kind = IS_BAD},
    [OPTION_CANCEL] = {"cancel", .kind = IS_BAD},
    [OPTION_SPEED] = {"speed", .kind = IS_NUMBER},
    [OPTION_ANGLE] = {"angle", .kind = IS_NUMBER},
    [OPTION_VELOCITY] = {"velocity", .kind = IS_POINT},
};

typedef struct {
    option_id one, other;
} option_pair;

static const option_pair needs[] = {
    {OPTION_FAN, OPTION_SPREAD},          {OPTION_SPREAD, OPTION_FAN},
    {OPTION_STACK, OPTION_SPEED_STEP},    {OPTION_SPEED_STEP, OPTION_STACK},
    {OPTION_ALONG, OPTION_COUNT},         {OPTION_COUNT, OPTION_ALONG},
    {OPTION_LASER_LENGTH, OPTION_LASER},  {OPTION_LASER_WIDTH, OPTION_LASER},
    {OPTION_LASER_WARNING, OPTION_LASER},
};

static const option_pair clashes[] = {
    {OPTION_FAN, OPTION_RING}, {OPTION_VELOCITY, OPTION_ANGLE}, {OPTION_VELOCITY, OPTION_SPEED}};

// Gives OPTIONS for an unknown one.
static option_id find_option(lowering *l, const syntax *option) {
    for (option_id id = 0; id < OPTIONS; id++)
        if (symbol_is(option->name, options[id].name))
            return id;
    if (symbol_is(option->name, "color"))
        return OPTION_COLOUR;
    text_nearest nearest = {.written = option->name->text};
    for (option_id id = 0; id < OPTIONS; id++)
        text_offer(&nearest, options[id].name);
    if (symbol_is(option->name, "direction"))
        nearest = (text_nearest){nearest.written, "angle", 0};
    refuse_unknown(l->reading, option->place, "option", &nearest);
    return OPTIONS;
}

void options_gather(lowering *l, option_set *set, const syntax *first, bool is_bullets) {
    for (const syntax *option = first; option && spend(l, 1); option = option->next) {
        if (option->kind != SYNTAX_OPTION) {
            refuse(l->reading, option->place, "expected an option, such as speed: 2");
            continue;
        }
        option_id id = find_option(l, option);
        set->has_unknown |= id == OPTIONS;
        if (id == OPTIONS)
            continue;
        if (is_bullets && id < OPTION_AT) {
            refuse(l->reading, option->place, "%s goes on a fire, not on a bullet",
                   options[id].name);
        } else if (set->given[id] && set->is_bullets[id] == is_bullets) {
            refuse(l->reading, option->place, "%s is given twice", options[id].name);
        } else if (!set->given[id]) {
            set->given[id] = option;
            set->is_bullets[id] = is_bullets;
        }
    }
}

void options_check(lowering *l, const option_set *set) {
    for (int i = 0; i < COUNT_OF(needs) && !set->has_unknown; i++)
        if (set->given[needs[i].one] && !set->given[needs[i].other])
            refuse(l->reading, set->given[needs[i].one]->place, "%s needs %s too",
                   options[needs[i].one].name, options[needs[i].other].name);
    for (int i = 0; i < COUNT_OF(clashes); i++) {
        option_id one = clashes[i].one, other = clashes[i].other;
        if (set->given[one] && set->given[other] && set->is_bullets[one] == set->is_bullets[other])
            refuse(l->reading, set->given[one]->place, "give %s or %s, not both", options[one].name,
                   options[other].name);
    }
}

void options_lower(lowering *l, option_set *set, option_id first, option_id end, bool is_bullets) {
    for (option_id id = first; id < end; id++)
        if (set->given[id] && set->is_bullets[id] == is_bullets && options[id].kind != IS_BAD) {
            const syntax *s = set->given[id]->left;
            if (id == OPTION_STYLE && s->kind == SYNTAX_NAME)
                refuse_if_no_style(l, s, "style");
            l->colour = id == OPTION_COLOUR ? s : NULL;
            set->values[id] = of_kind(l, lower_value(l, s), options[id].kind, s->place);
        }
}

static void apply_laser(lowering *l, const option_set *set, tree_extras *extras) {
    const syntax *kind = set->given[OPTION_LASER]->left;
    bool curved = kind->kind == SYNTAX_NAME && symbol_is(kind->name, "curved");
    if (!curved && (kind->kind != SYNTAX_NAME || !symbol_is(kind->name, "straight")))
        refuse(l->reading, kind->place, "a laser is straight or curved");
    if (curved && set->given[OPTION_LASER_WARNING])
        refuse(l->reading, set->given[OPTION_LASER_WARNING]->place,
               "laser_warning is only for a straight laser");
    traits_set_laser(extras, curved ? ERGO_LASER_CURVED : ERGO_LASER_STRAIGHT);
}

static void apply_walls(lowering *l, const syntax *word, tree_extras *extras) {
    for (ergo_wall_response response = ERGO_WALL_STOP; response <= ERGO_WALL_PASS; response++)
        if (word->kind == SYNTAX_NAME && symbol_is(word->name, traits_walls_name(response))) {
            traits_set(extras, TRAIT_WALLS, response);
            return;
        }
    refuse(l->reading, word->place, "walls must be stop, bounce or pass");
}

static void apply_trait(lowering *l, const option_set *set, option_id id, tree_extras *extras) {
    tree_trait trait = (tree_trait)(options[id].home - TRAIT(0));
    const trait_range *range = traits_range(extras, trait);
    const tree_expr *term = set->values[id].x;
    if (term->op == EXPR_NUMBER && traits_allow(range, term->number))
        traits_set(extras, trait, term->number);
    else if (set->values[id].kind != IS_BAD)
        refuse(l->reading, set->given[id]->left->place, "%s must be %s%s", options[id].name,
               term->op == EXPR_NUMBER ? "" : "a constant: ", range->words);
}

static const tree_expr *term_of(const option_set *set, option_id id) {
    return set->given[id] ? set->values[id].x : NULL;
}

void options_apply(lowering *l, const option_set *set, tree_node *fire, tree_extras *extras) {
    fire->volley = (tree_volley){term_of(set, OPTION_RING), term_of(set, OPTION_FAN),
                                 term_of(set, OPTION_SPREAD), term_of(set, OPTION_STACK),
                                 term_of(set, OPTION_SPEED_STEP)};
    fire->place.radius = term_of(set, OPTION_RADIUS);
    extras->outfit = outfit_named(l, set);
    if (set->given[OPTION_LASER])
        apply_laser(l, set, extras);
    if (set->given[OPTION_WALLS])
        apply_walls(l, set->given[OPTION_WALLS]->left, extras);
    for (option_id id = 0; id < OPTIONS; id++) {
        int home = set->given[id] ? options[id].home : 0;
        if (home >= TRAIT(0))
            apply_trait(l, set, id, extras);
        else if (home)
            extras->shot[home - SHOT(0)] = set->values[id].x;
        if (home && options[id].kind == IS_POINT)
            extras->shot[home - SHOT(0) + 1] = set->values[id].y;
    }
    if (traits_speeds_conflict(extras->trait[TRAIT_MIN_SPEED], extras->trait[TRAIT_MAX_SPEED]))
        refuse(l->reading, set->given[OPTION_MIN_SPEED]->place, "min_speed is above max_speed");
}
