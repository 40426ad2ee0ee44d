// `fire`. The shooter evaluates a bullet's options as well as its own, so all end up on the fire,
// and the tree's bullet is only a script.
#include "language/spell/lowering/options.h"

typedef struct {
    const syntax *statement, *what; // `what` is NULL for a fire of options alone
    global *bullet;                 // or NULL
    value arguments[MOST_ARGUMENTS];
    value style; // IS_BAD if there is none
    option_set options;
    birthplace born;
    bool has_place;
} shot;

static const syntax *first_line(const global *bullet) {
    const syntax *line = bullet ? bullet->declaration->block->items : NULL;
    return line && line->kind == SYNTAX_OPTIONS ? line : NULL;
}

#define EACH_LINE(line, bullet)                                                                    \
    for (const syntax *(line) = first_line(bullet); (line) && (line)->kind == SYNTAX_OPTIONS;      \
         (line) = (line)->next)

// Finds out which bullet it is, if any, but evaluates nothing.
static void find_bullet(lowering *l, shot *s) {
    const syntax *what = s->what;
    if (!what || (what->kind != SYNTAX_NAME && what->kind != SYNTAX_CALL))
        return;
    const binding *local = find_local(l, what);
    global *declared = local ? local->value.bullet : find_global(l, what->name);
    if (declared && declared->kind == GLOBAL_CONSTANT)
        declared = constant_value(l, declared).bullet;
    s->bullet = declared && declared->kind == GLOBAL_BULLET ? declared : NULL;
    if (refuse_if_no_style(l, what, "bullet or style") || (local && local->value.kind == IS_BAD))
        s->what = NULL;
}

// An argument that the bullet's options name may be needed by its script too.
static void lower_what(lowering *l, shot *s) {
    s->style = s->what && !s->bullet ? lower_value(l, s->what) : bad_value(l);
    if (s->what && s->style.kind != IS_STYLE && s->style.kind != IS_BAD) {
        refuse(l->reading, s->what->place, "expected a style or a bullet, not %s",
               kind_words(s->style.kind));
        s->style = bad_value(l);
    }
    if (!s->bullet || !s->what)
        return;
    lower_arguments(l, s->bullet->declaration, s->what, s->arguments);
    value *argument = s->arguments;
    EACH (parameter, s->bullet->declaration->items) {
        EACH_LINE (line, s->bullet)
            if (is_named_in(l, parameter->name, line, 1))
                *argument = held_value(l, *argument);
        argument++;
    }
}

static void lower_options(lowering *l, shot *s, option_id first, option_id end) {
    options_lower(l, &s->options, first, end, false);
    if (!first_line(s->bullet))
        return;
    frame_mark mark = enter_frame(l, &(frame){.is_function = true});
    bind_arguments(l, s->bullet->declaration, s->arguments);
    options_lower(l, &s->options, first, end, true);
    leave_frame(l, mark);
}

static void move_birthplace(lowering *l, shot *s, value by) {
    s->born.point = s->has_place ? apply_operator(l, TOKEN_PLUS, s->born.point, by, l->place) : by;
    s->has_place = true;
}

// A part that the fire gives outranks the bullet's, and on one of them they cannot clash.
static bool comes_from_velocity(const option_set *set, option_id part) {
    return set->given[OPTION_VELOCITY] && (!set->given[part] || set->is_bullets[part]);
}

static void lower_course(lowering *l, shot *s, tree_node *fire) {
    const option_set *set = &s->options;
    l->birthplace = s->has_place ? &s->born : NULL;
    lower_options(l, s, OPTION_SPEED, OPTIONS);
    value velocity =
        set->given[OPTION_VELOCITY] ? held_value(l, set->values[OPTION_VELOCITY]) : bad_value(l);
    const tree_expr *angle = comes_from_velocity(set, OPTION_ANGLE)
                                 ? binary_term(l, EXPR_ATAN2, velocity.y, velocity.x)
                             : set->given[OPTION_ANGLE] ? set->values[OPTION_ANGLE].x
                                                        : aim_of(l, NULL).x;
    fire->direction = direction_of(l, angle);
    if (comes_from_velocity(set, OPTION_SPEED))
        fire->speed = speed_of(l, length_of(l, &velocity).x);
    else if (set->given[OPTION_SPEED])
        fire->speed = speed_of(l, set->values[OPTION_SPEED].x);
    l->birthplace = NULL;
}

static tree_node *lower_bullet(lowering *l, const shot *s) {
    const syntax *script = s->statement->block;
    if (s->bullet && script)
        refuse(l->reading, script->place,
               "only a style takes a script here; this bullet has its own");
    if (s->bullet)
        return reference_to(l, s->bullet, s->arguments, s->what->place);
    tree_node *reference = new_node(l, NODE_REFERENCE), *bullet = NULL;
    if (script) {
        reference->target = bullet = new_node(l, NODE_BULLET);
        frame inside = {.outer = l->frame, .copies = reference, .is_bullet = true};
        frame_mark mark = enter_frame(l, &inside);
        lower_script(l, bullet, script->items);
        leave_frame(l, mark);
        return reference;
    }
    // Bullets of one style share a node, and so the colour that they get when none is given.
    tree_node **plain = &l->plain_bullets[style_set_first(s->style.styles)];
    reference->target = *plain = *plain ? *plain : new_node(l, NODE_BULLET);
    return reference;
}

// A style is constant in the tree, so a choice among several becomes an `if` for each.
static void add_fires(lowering *l, const tree_node *model, value style) {
    style_set others = style.styles & (style.styles - 1);
    int first = style_set_first(style.styles);
    if (others) {
        style.x = held(l, style.x);
        tree_node *choice = add_node(l, NODE_IF);
        choice->value = binary_term(l, EXPR_EQUAL, style.x, number_term(l, first));
        block_mark mark = open_block(l, choice);
        for (int side = 0; side < 2; side++) {
            block_mark branch = open_block(l, add_node(l, NODE_ACTION));
            style.styles = side ? others : style_set_of(first);
            add_fires(l, model, style);
            close_block(l, branch);
        }
        close_block(l, mark);
        return;
    }
    tree_extras *extras = TAKE(l->reading, tree_extras);
    *extras = *model->extras;
    if (first)
        traits_set(extras, TRAIT_STYLE, first);
    tree_node *fire = add_node(l, NODE_FIRE);
    int index = fire->index;
    *fire = *model;
    fire->index = index;
    fire->extras = extras;
}

static void lower_shot(lowering *l, shot *s) {
    const option_set *set = &s->options;
    tree_extras extras = {0};
    tree_node fire = {
        .kind = NODE_FIRE, .line = l->place.line, .where = l->place, .extras = &extras};
    lower_options(l, s, OPTION_RING, OPTION_SPEED);
    for (option_id id = OPTION_AT; id <= OPTION_OFFSET; id++)
        if (set->given[id])
            move_birthplace(l, s, set->values[id]);
    s->born.is_absolute = set->given[OPTION_AT] != NULL;
    lower_course(l, s, &fire);
    if (s->has_place)
        fire.place =
            (tree_place){s->born.point.x, s->born.point.y, .is_absolute = s->born.is_absolute};
    options_apply(l, set, &fire, &extras);
    s->style = set->given[OPTION_STYLE] ? set->values[OPTION_STYLE] : s->style;
    if (!s->statement)
        return;
    fire.first_child = lower_bullet(l, s);
    add_fires(l, &fire, s->style);
}

// Opens the loop over the shape's places, with `t` and `spot` declared.
static block_mark open_shape(lowering *l, shot *s) {
    const syntax *shape = s->options.given[OPTION_ALONG]->left,
                 *given = s->options.given[OPTION_COUNT];
    const tree_expr *one = number_term(l, 1);
    const tree_expr *count =
        held(l, unary_term(l, EXPR_FLOOR, given ? lower_number(l, given->left) : one));
    const tree_expr *gaps =
        shape_is_closed(shape)
            ? count
            : binary_term(l, EXPR_MAX, binary_term(l, EXPR_SUBTRACT, count, one), one);
    block_mark mark;
    l->share = held(l, binary_term(l, EXPR_DIVIDE, open_counted_loop(l, count, &mark), gaps));
    bind_name(l, symbol_named(l->reading, "t"), value_of(l, IS_NUMBER, l->share), "the shape's");
    const tree_node **start = l->tail;
    value spot = held_value(l, with_fewer_variables(l, start, lower_shape(l, shape)));
    bind_name(l, symbol_named(l->reading, "spot"), spot, "the shape's");
    move_birthplace(l, s, spot);
    return mark;
}

void lower_fire(lowering *l, const syntax *s) {
    const syntax *what = s->items && s->items->kind != SYNTAX_OPTION ? s->items : NULL;
    shot made = {.statement = s, .what = what};
    find_bullet(l, &made);
    options_gather(l, &made.options, what ? what->next : s->items, false);
    EACH_LINE (line, made.bullet)
        options_gather(l, &made.options, line->items, true);
    options_check(l, &made.options);
    bool has_shape = made.options.given[OPTION_ALONG] != NULL;
    block_mark mark = has_shape ? open_shape(l, &made) : (block_mark){0};
    lower_what(l, &made);
    lower_shot(l, &made);
    if (has_shape)
        close_block(l, mark);
}

// A fire skips those that it gives itself, and nothing may fire the bullet at all.
void check_bullet_options(lowering *l, global *bullet) {
    shot made = {.bullet = bullet, .style = bad_value(l)};
    bad_arguments(l, bullet->declaration, made.arguments);
    EACH_LINE (line, bullet)
        options_gather(l, &made.options, line->items, true);
    lower_shot(l, &made);
}
