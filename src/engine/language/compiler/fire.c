// A fire, with its bullet and its ergo: volley.
#include "language/compiler/compiler.h"

#include "shared/real.h"

enum {
    PLACES = PLACE_RADIUS + 1
};

typedef struct {
    const tree_node *fire, *bullet;
    scope fire_names, bullet_names;
    operand attributes[SHOT_COUNT], places[PLACES]; // of a volley
} shot;

// Bullets on either side of the middle are `step` further round, or faster, than the last.
typedef struct {
    bool exists;
    operand count, middle, step;
    uint cell;
    loop open;
} spread;

static const uint attribute_numbers[SHOT_COUNT] = {
    [SHOT_COLOUR] = ATTRIBUTE_COLOUR,         [SHOT_DELAY] = ATTRIBUTE_DELAY,
    [SHOT_LIFETIME] = ATTRIBUTE_LIFETIME,     [SHOT_TURN_RATE] = ATTRIBUTE_TURN_RATE,
    [SHOT_SPEED_RATE] = ATTRIBUTE_SPEED_RATE, [SHOT_ACCEL_X] = ATTRIBUTE_ACCEL_X,
    [SHOT_ACCEL_Y] = ATTRIBUTE_ACCEL_Y,       [SHOT_SCALE] = ATTRIBUTE_SCALE,
    [SHOT_OPACITY] = ATTRIBUTE_OPACITY,
};

static const tree_node *resolved(const tree_node *node) {
    return node->kind == NODE_REFERENCE ? node->target : node;
}

static bool is_volley(const tree_node *fire) {
    return fire->volley.ring || fire->volley.fan || fire->volley.stack;
}

static scope scope_inside(compiler *c, const tree_node *node, const scope *names) {
    return node->kind == NODE_REFERENCE ? scope_through(c, node, names) : *names;
}

static void emit_setting(compiler *c, uint action, tree_value_type type, operand value) {
    effects_of_setting(action == DO_DIRECTION ? &c->does.directions : &c->does.speeds,
                       type == VALUE_SEQUENCE, value.depends);
    c->has_sequences |= type == VALUE_SEQUENCE;
    emit_command(c, value, action, type, 0);
}

static void compile_settings(compiler *c, const tree_node *node, const scope *names) {
    if (node->speed.expr)
        emit_setting(c, DO_SPEED, node->speed.type, compile_value(c, node->speed.expr, names));
    if (node->direction.expr)
        emit_setting(c, DO_DIRECTION, node->direction.type,
                     compile_direction(c, node->direction, names));
}

static void compile_defaults(compiler *c, const shot *s) {
    if (!s->fire->speed.expr && !s->bullet->speed.expr)
        emit_setting(c, DO_SPEED, VALUE_ABSOLUTE, constant_operand(1));
    if (!s->fire->direction.expr && !s->bullet->direction.expr)
        emit_setting(c, DO_DIRECTION, VALUE_AIM, constant_operand(0));
}

static operand compile_attribute(compiler *c, const shot *s, tree_shot_attribute attribute) {
    const tree_expr *expr = shot_attribute(s->fire, s->bullet, attribute);
    bool is_bullets = s->bullet->extras && s->bullet->extras->shot[attribute];
    operand value = compile_value(c, expr, is_bullets ? &s->bullet_names : &s->fire_names);
    if (attribute == SHOT_SCALE)
        note_scale(c, expr);
    if (attribute == SHOT_OPACITY)
        note_guise(c);
    return attribute == SHOT_TURN_RATE ? in_turns(c, value) : value;
}

static const tree_expr *place_part(const shot *s, uint part) {
    const tree_place *place = &s->fire->place;
    return part == PLACE_X ? place->x : part == PLACE_Y ? place->y : place->radius;
}

// For a shot's angle a, (x, y) becomes (y cos a - x sin a, -x cos a - y sin a).
static void turn_place(compiler *c, shot *s) {
    operand angle =
        hold(c, compile_value(c, &(tree_expr){EXPR_SENSE, .parameter = SENSE_SHOT_ANGLE},
                              &s->fire_names));
    operand x = s->places[PLACE_X], y = s->places[PLACE_Y], zero = constant_operand(0);
    operand sine = hold(c, operate(c, EXPR_SIN, angle, zero));
    operand cosine = hold(c, operate(c, EXPR_COS, angle, zero));
    operand part = hold(c, operate(c, EXPR_MULTIPLY, x, sine));
    s->places[PLACE_X] =
        hold(c, operate(c, EXPR_SUBTRACT, operate(c, EXPR_MULTIPLY, y, cosine), part));
    part = hold(c, operate(c, EXPR_MULTIPLY, y, sine));
    operand across = operate(c, EXPR_NEGATE, operate(c, EXPR_MULTIPLY, x, cosine), zero);
    s->places[PLACE_Y] = hold(c, operate(c, EXPR_SUBTRACT, across, part));
}

// A volley has evaluated its attributes and its place already.
static void compile_attributes(compiler *c, const shot *s, bool held) {
    for (tree_shot_attribute i = 0; i < SHOT_COUNT; i++)
        if (shot_attribute(s->fire, s->bullet, i))
            emit_command(c, held ? s->attributes[i] : compile_attribute(c, s, i), DO_ATTRIBUTE, 0,
                         attribute_numbers[i]);
    for (uint i = 0; i < PLACES; i++)
        if (place_part(s, i))
            emit_command(c,
                         held ? s->places[i] : compile_value(c, place_part(s, i), &s->fire_names),
                         DO_PLACE, s->fire->place.is_absolute ? TYPE_ABSOLUTE : TYPE_RELATIVE, i);
}

static void compile_passes(compiler *c, const shot *s) {
    uint used = has_script(s->bullet) ? parameters_used(c, s->bullet) : 0;
    uint cell = 1;
    for (int i = 0; i < TREE_MAX_PARAMETERS; i++)
        if (used >> i & 1)
            emit_command(c, s->bullet_names.parameters[i], DO_PASS, 0, cell++);
}

// The instruction's cell is that of $loop.index, so the turn cannot come from another.
static void emit_fire(compiler *c, const shot *s, operand turn) {
    operand with_cell = {.constant = turn.constant, .cell = s->fire_names.loop_cell};
    emit_calculation(c, turn.place == IN_CONSTANT ? CALCULATE_LOAD : CALCULATE_KEEP, with_cell,
                     false);
    uint row = emit_command(c, (operand){.place = IN_ACCUMULATOR}, DO_FIRE,
                            shot_type(s->fire, s->bullet), 0);
    add_shot(c, s->fire, s->bullet, row);
}

static spread spread_of(compiler *c, const tree_expr *count, const scope *names) {
    spread made = {.exists = count != NULL};
    if (count)
        made.count = hold(c, calculated(c, CALCULATE_TRUNCATE, compile_value(c, count, names)));
    return made;
}

// The tiny term keeps a count of 0, or a fan of 1, from counting as a division by zero.
static operand shared_among(compiler *c, operand whole, operand parts) {
    operand divisor = combine(c, CALCULATE_ADD, parts, constant_operand(1e-100));
    return hold(c, combine(c, CALCULATE_DIVIDE, whole, divisor));
}

static spread compile_angles(compiler *c, const tree_volley *volley, const scope *names) {
    spread angles = spread_of(c, volley->ring ? volley->ring : volley->fan, names);
    if (volley->ring)
        angles.step = shared_among(c, constant_operand(1), angles.count);
    if (volley->fan) {
        operand one = constant_operand(1);
        operand width = hold(c, in_turns(c, compile_value(c, volley->spread, names)));
        angles.step = shared_among(c, width, combine(c, CALCULATE_SUBTRACT, angles.count, one));
        operand gaps = combine(c, CALCULATE_SUBTRACT, angles.count, one);
        angles.middle = hold(c, combine(c, CALCULATE_MULTIPLY, gaps, constant_operand(0.5)));
    }
    return angles;
}

static void open_spread(compiler *c, spread *s) {
    if (!s->exists)
        return;
    s->cell = c->top;
    s->open = open_loop(c, s->count, true);
    begin_statement(c, NULL);
}

static operand offset_in(compiler *c, const spread *s) {
    if (!s->exists)
        return constant_operand(0);
    operand place = loop_index(c, s->cell);
    if (s->middle.place != IN_CONSTANT || !real_is_zero(s->middle.constant))
        place = combine(c, CALCULATE_SUBTRACT, place, s->middle);
    return combine(c, CALCULATE_MULTIPLY, place, s->step);
}

static void compile_volley(compiler *c, shot *s) {
    const tree_volley *volley = &s->fire->volley;
    for (tree_shot_attribute i = 0; i < SHOT_COUNT; i++)
        if (shot_attribute(s->fire, s->bullet, i))
            s->attributes[i] = hold(c, compile_attribute(c, s, i));
    for (uint i = 0; i < PLACES; i++)
        if (place_part(s, i))
            s->places[i] = hold(c, compile_value(c, place_part(s, i), &s->fire_names));
    if (s->fire->place.is_turned)
        turn_place(c, s);
    spread angles = compile_angles(c, volley, &s->fire_names);
    spread speeds = spread_of(c, volley->stack, &s->fire_names);
    if (speeds.exists)
        speeds.step = hold(c, compile_value(c, volley->speed_step, &s->fire_names));

    uint top = c->top;
    c->top = c->spare;
    open_spread(c, &speeds);
    open_spread(c, &angles);
    compile_attributes(c, s, true);
    if (speeds.exists)
        emit_command(c, offset_in(c, &speeds), DO_ATTRIBUTE, 0, ATTRIBUTE_EXTRA_SPEED);
    compile_passes(c, s);
    emit_fire(c, s, offset_in(c, &angles));
    if (angles.exists)
        close_loop(c, &angles.open);
    if (speeds.exists)
        close_loop(c, &speeds.open);
    c->top = top;
}

void compile_fire(compiler *c, const tree_node *node, const scope *names) {
    shot s = {.fire = resolved(node), .fire_names = scope_inside(c, node, names)};
    compile_settings(c, s.fire, &s.fire_names);
    s.bullet = resolved(s.fire->first_child);
    s.bullet_names = scope_inside(c, s.fire->first_child, &s.fire_names);
    compile_settings(c, s.bullet, &s.bullet_names);
    compile_defaults(c, &s);
    if (is_volley(s.fire) || s.fire->place.is_turned) {
        compile_volley(c, &s);
        return;
    }
    compile_attributes(c, &s, false);
    compile_passes(c, &s);
    emit_fire(c, &s, constant_operand(0));
}
