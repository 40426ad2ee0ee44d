// What is constant about the bullets of one fire, and their look when the pattern gives none.
#include "language/compiler/compiler.h"

#include "descriptors/check.h"
#include "descriptors/model.h"

// Bullets that fire are large and round. Neighbours in each list differ in outline and hue.
static const ergo_style carrier_styles[] = {ERGO_STYLE_RING, ERGO_STYLE_STAR, ERGO_STYLE_HEXAGON};
static const ergo_style plain_styles[] = {ERGO_STYLE_ORB,   ERGO_STYLE_RICE,  ERGO_STYLE_KUNAI,
                                          ERGO_STYLE_PETAL, ERGO_STYLE_ARROW, ERGO_STYLE_SHARD,
                                          ERGO_STYLE_PELLET};
static const ergo_colour colours[] = {
    ERGO_COLOUR_MAGENTA, ERGO_COLOUR_CYAN, ERGO_COLOUR_ORANGE, ERGO_COLOUR_VIOLET,
    ERGO_COLOUR_LIME,    ERGO_COLOUR_PINK, ERGO_COLOUR_BLUE,   ERGO_COLOUR_YELLOW,
    ERGO_COLOUR_RED,     ERGO_COLOUR_TEAL, ERGO_COLOUR_GREEN,
};

_Static_assert(SHOT_COLOURS == ERGO_COLOURS, "as patterns assume");

bool has_script(const tree_node *bullet) {
    for (const tree_node *node = bullet->first_child; node; node = node->next_sibling)
        if (node->kind == NODE_REFERENCE || node->first_child)
            return true;
    return false;
}

// Looks only at its first few commands, and through references only at the first level.
static bool seems_to_fire(const tree_node *parent, bool follows, int *budget) {
    for (const tree_node *node = parent->first_child; node && --*budget > 0;
         node = node->next_sibling) {
        const tree_node *meant = node->kind == NODE_REFERENCE ? node->target : node;
        if (meant->kind == NODE_FIRE ||
            ((meant == node || follows) && seems_to_fire(meant, follows && meant == node, budget)))
            return true;
    }
    return false;
}

static const tree_expr *given_attribute(const tree_node *fire, const tree_node *bullet,
                                        tree_shot_attribute attribute) {
    if (bullet->extras && bullet->extras->shot[attribute])
        return bullet->extras->shot[attribute];
    return fire->extras ? fire->extras->shot[attribute] : NULL;
}

// The colour that a plain number names, or else 0.
static ergo_colour fixed_colour(const tree_node *fire, const tree_node *bullet) {
    const tree_expr *colour = given_attribute(fire, bullet, SHOT_COLOUR);
    bool is_fixed = colour && colour->op == EXPR_NUMBER && colour->number >= 1 &&
                    colour->number <= ERGO_COLOURS;
    return is_fixed ? (ergo_colour)colour->number : 0;
}

// A fixed colour is part of the shot's kind, and costs no step.
const tree_expr *shot_attribute(const tree_node *fire, const tree_node *bullet,
                                tree_shot_attribute attribute) {
    return attribute == SHOT_COLOUR && fixed_colour(fire, bullet)
               ? NULL
               : given_attribute(fire, bullet, attribute);
}

static tree_extras merged_traits(const tree_node *fire, const tree_node *bullet) {
    tree_extras all = fire->extras ? *fire->extras : (tree_extras){0};
    for (int i = 0; bullet->extras && i < TRAIT_COUNT; i++)
        if (bullet->extras->has_trait[i]) {
            all.has_trait[i] = true;
            all.trait[i] = bullet->extras->trait[i];
        }
    return all;
}

uint shot_type(const tree_node *fire, const tree_node *bullet) {
    return (has_script(bullet) ? FIRES_SCRIPT : 0) |
           (merged_traits(fire, bullet).has_trait[TRAIT_LASER] ? FIRES_LASER : 0);
}

static ergo_bullet described(const double trait[TRAIT_COUNT]) {
    return (ergo_bullet){
        .style = (ergo_style)trait[TRAIT_STYLE],
        .tag = (int)trait[TRAIT_TAG],
        .damage = (int)trait[TRAIT_DAMAGE],
        .min_speed = (float)trait[TRAIT_MIN_SPEED],
        .max_speed = (float)trait[TRAIT_MAX_SPEED],
        .drag = (float)trait[TRAIT_DRAG],
        .spin_turns = (float)(trait[TRAIT_SPIN] / 360),
        .homing_turns = (float)(trait[TRAIT_HOMING] / 360),
        .bounces = (int)trait[TRAIT_BOUNCES],
        .on_wall = (ergo_wall_response)trait[TRAIT_WALLS],
        .wall_bounces = (int)trait[TRAIT_WALL_BOUNCES],
        .gravity = (float)trait[TRAIT_GRAVITY],
        .laser = {(ergo_laser_kind)trait[TRAIT_LASER], (float)trait[TRAIT_LASER_LENGTH],
                  (float)trait[TRAIT_LASER_WIDTH], (int)trait[TRAIT_LASER_WARNING]},
    };
}

static void choose_look(compiler *c, const tree_node *node, ergo_bullet *bullet) {
    int *look = &c->facts[node->index].look;
    *look = *look ? *look : ++c->looks;
    int budget = 64;
    program_look own = {seems_to_fire(node, true, &budget)
                            ? carrier_styles[(*look - 1) % COUNT_OF(carrier_styles)]
                            : plain_styles[(*look - 1) % COUNT_OF(plain_styles)],
                        colours[(*look - 1) % COUNT_OF(colours)]};
    bullet->style = bullet->style ? bullet->style : own.style;
    bullet->colour = own.colour;
    if (c->chosen_looks)
        c->chosen_looks[node->index] = own;
}

static bool handles_solid_walls(const tree_node *parent) {
    const tree_node *node = parent->first_child;
    for (; node && node->kind != NODE_HANDLED; node = node->next_sibling)
        if (node->kind == NODE_HANDLER && node->value && node->value->op == EXPR_EVENT &&
            (node->value->parameter & TREE_SOLID))
            return true;
    return node && handles_solid_walls(node);
}

uint walling_of_script(compiler *c, const tree_node *bullet) {
    bool tells = handles_solid_walls(bullet->first_child);
    c->result->uses |= when(tells, USES_FIELD(walling));
    return when(tells, WALLING_TELLS);
}

void add_shot(compiler *c, const tree_node *fire, const tree_node *bullet, uint fire_row) {
    pending_shot *added = array_add(c, &c->shots, sizeof *added);
    if (!added)
        return;
    tree_extras traits = merged_traits(fire, bullet);
    ergo_bullet desc = described(traits.trait);
    choose_look(c, bullet, &desc);
    desc.colour = fixed_colour(fire, bullet) ? fixed_colour(fire, bullet) : desc.colour;
    bool has_rates = false;
    for (tree_shot_attribute i = SHOT_TURN_RATE; i <= SHOT_ACCEL_Y; i++)
        has_rates = has_rates || shot_attribute(fire, bullet, i);
    bullet_model model = model_of(&desc, has_rates);
    if (shot_attribute(fire, bullet, SHOT_COLOUR))
        model.flags &= ~BULLET_COLOUR_MASK;

    bool scripted = has_script(bullet);
    if (scripted)
        model.fields.walling.flags |= walling_of_script(c, bullet);
    *added = (pending_shot){
        .fire_row = fire_row,
        .scripted = scripted ? bullet : NULL,
        .rows = {.kind = {model.flags | (scripted ? BULLET_SCRIPTED : 0), 0, model.tag_and_damage,
                          model.fields.walling.flags | (uint)traits.outfit << OUTFIT_SHIFT |
                              when(traits.has_trait[TRAIT_TAG], SHOT_HAS_TAG)},
                 .traits = model.fields.traits,
                 .laser = model.laser},
    };
    c->result->uses |= model.uses | when(traits.outfit != 0, USES_FIELD(combat));
    c->result->styles_used |= style_set_of(desc.style);
}
