// An argument's name says what it takes: p and q points, `list` a list, u and v anything, and every
// other a number.
#include "language/spell/lowering/built_ins.h"

#include "basics/count.h"

#define UNARY(name, code)                                                                          \
    { name, .rest = "(x) = 0", .op = (code) }
#define BINARY(name, code)                                                                         \
    { name, .rest = "(a, b) = 0", .op = (code) }
#define SENSED(name, ...)                                                                          \
    { name, .rest = "= 0", EXPR_SENSE, __VA_ARGS__ }

// The other two forms of a curve are mirrors of the one that starts slowly.
#define CURVES(name, body)                                                                         \
    {"in_" name, .rest = "(t) " body}, {"out_" name, .rest = "(t) = 1 - in_" name "(1 - t)"}, {    \
        "in_out_" name,                                                                            \
            .rest = "(t) = 0.5 + (t < 0.5 ? -0.5 : 0.5) * (1 - in_" name "(1 - abs(2 * t - 1)))"   \
    }

value length_of(lowering *l, const value *list_or_point) {
    if (list_or_point->kind == IS_LIST)
        return value_of(l, IS_NUMBER, number_term(l, list_or_point->list->x.length));
    value p = held_value(l, of_kind(l, *list_or_point, IS_POINT, l->place));
    const tree_expr *across = binary_term(l, EXPR_MULTIPLY, p.x, p.x);
    const tree_expr *square =
        binary_term(l, EXPR_ADD, across, binary_term(l, EXPR_MULTIPLY, p.y, p.y));
    return value_of(l, IS_NUMBER, unary_term(l, EXPR_SQRT, square));
}

// Along one axis, from the birthplace to the target.
static const tree_expr *way_to_target(lowering *l, const tree_expr *born, tree_sense own,
                                      tree_sense target) {
    const tree_expr *way =
        binary_term(l, EXPR_SUBTRACT, leaf_term(l, EXPR_SENSE, (int)target), born);
    return l->birthplace->is_absolute
               ? way
               : binary_term(l, EXPR_SUBTRACT, way, leaf_term(l, EXPR_SENSE, (int)own));
}

value aim_of(lowering *l, const value *nothing) {
    (void)nothing;
    if (!l->birthplace)
        return value_of(l, IS_NUMBER, leaf_term(l, EXPR_SENSE, SENSE_AIM));
    value born = l->birthplace->point = held_value(l, l->birthplace->point);
    const tree_expr *down = way_to_target(l, born.y, SENSE_WORLD_Y, SENSE_TARGET_Y);
    const tree_expr *angle =
        binary_term(l, EXPR_ATAN2, down, way_to_target(l, born.x, SENSE_WORLD_X, SENSE_TARGET_X));
    // With no target, the shooter's own position would stand for one.
    return value_of(
        l, IS_NUMBER,
        binary_term(l, EXPR_MULTIPLY, angle, leaf_term(l, EXPR_SENSE, SENSE_HAS_TARGET)));
}

static value own_style(lowering *l, const value *nothing) {
    (void)nothing;
    value style = value_of(l, IS_STYLE, leaf_term(l, EXPR_SENSE, SENSE_STYLE));
    for (ergo_style any = ERGO_STYLE_ORB; any < ERGO_MAX_STYLES; any++)
        if (any < ERGO_BUILT_IN_STYLES || (l->own_styles && l->own_styles->of[any][0]))
            style.styles |= style_set_of(any);
    return style;
}

static value own_colour(lowering *l, const value *nothing) {
    (void)nothing;
    return value_of(l, IS_COLOUR, leaf_term(l, EXPR_SENSE, SENSE_COLOUR));
}

const built_in built_ins[] = {
    {"true", .rest = "= 1"},
    {"false", .rest = "= 0"},
    {"pi", .rest = "= 3.14159265358979323846"},
    {"rank", .rest = "= 0", EXPR_RANK},
    SENSED("position", SENSE_X, SENSE_Y),
    SENSED("x", SENSE_X),
    SENSED("y", SENSE_Y),
    SENSED("angle", SENSE_ANGLE),
    SENSED("speed", SENSE_SPEED),
    SENSED("age", SENSE_AGE),
    SENSED("player", SENSE_TARGET_X, SENSE_TARGET_Y),
    SENSED("player_velocity", SENSE_TARGET_VELOCITY_X, SENSE_TARGET_VELOCITY_Y),
    SENSED("emitter", SENSE_EMITTER_X, SENSE_EMITTER_Y),
    SENSED("field", SENSE_FIELD_WIDTH, SENSE_FIELD_HEIGHT),
    SENSED("corner", SENSE_CORNER_X, SENSE_CORNER_Y),
    {"aim", .rest = "= 0", .special = aim_of},
    SENSED("drift", SENSE_DRIFT_X, SENSE_DRIFT_Y),
    {"velocity", .rest = "= polar(speed, angle) + drift"},
    SENSED("world_position", SENSE_WORLD_X, SENSE_WORLD_Y),
    SENSED("scale", SENSE_SCALE),
    SENSED("opacity", SENSE_OPACITY),
    SENSED("laser_length", SENSE_LASER_LENGTH),
    SENSED("laser_width", SENSE_LASER_WIDTH),
    {"style", .rest = "= 0", .special = own_style},
    {"colour", .rest = "= 0", .special = own_colour},
    {"color", .rest = "= colour"},
    {"centre", .rest = "= corner + field / 2"},
    {"center", .rest = "= centre"},

    UNARY("abs", EXPR_ABS),
    UNARY("floor", EXPR_FLOOR),
    UNARY("sqrt", EXPR_SQRT),
    UNARY("sin", EXPR_SIN),
    UNARY("cos", EXPR_COS),
    BINARY("min", EXPR_MIN),
    BINARY("max", EXPR_MAX),
    {"atan2", .rest = "(y, x) = 0", EXPR_ATAN2},
    {"sign", .rest = "(x) = (x > 0) - (x < 0)"},
    {"ceil", .rest = "(x) = 0 - floor(0 - x)"},
    {"round", .rest = "(x) = floor(x + 0.5)"},
    {"trunc", .rest = "(x) = x < 0 ? ceil(x) : floor(x)"},
    {"fract", .rest = "(x) = x - floor(x)"},
    {"clamp", .rest = "(x, low, high) = min(max(x, low), high)"},
    {"mod", .rest = "(a, b) = b == 0 ? 0 : a - b * floor(a / b)"},
    {"tan", .rest = "(a) = sin(a) / cos(a)"},
    {"lerp", .rest = "(u, v, t) = u + (v - u) * t"},

    {"polar", .rest = "(r, a) = (r * cos(a), r * sin(a))"},
    {"rotate",
     .rest =
         "(p, a) { const q = polar(1, a); return (p.x * q.x - p.y * q.y, p.x * q.y + p.y * q.x) }"},
    {"length", .rest = "(u) = 0", .special = length_of},
    {"angle_of", .rest = "(p) = atan2(p.y, p.x)"},
    {"dot", .rest = "(p, q) = p.x * q.x + p.y * q.y"},
    {"distance", .rest = "(p) = length(p - world_position)"},
    {"distance", .rest = "(p, q) = length(q - p)"},
    {"angle_to", .rest = "(p) = angle_of(p - world_position)"},
    {"angle_to", .rest = "(p, q) = angle_of(q - p)"},
    {"turn_between", .rest = "(a, b) = 180 - mod(180 + a - b, 360)"},

    {"random", .rest = "() = 0", EXPR_RAND},
    {"random", .rest = "(b) = b * random()"},
    {"random", .rest = "(a, b) = a + (b - a) * random()"},
    {"random_int", .rest = "(a, b) = min(floor(random(a, b + 1)), max(a, b))"},
    {"random_sign", .rest = "() = random() < 0.5 ? -1 : 1"},
    {"chance", .rest = "(share) = random() < share"},
    {"pick", .rest = "(list) = list[random(length(list))]"},

    {"linear", .rest = "(t) = clamp(t, 0, 1)"},
    CURVES("quad", "= linear(t) ^ 2"),
    CURVES("cubic", "= linear(t) ^ 3"),
    CURVES("quart", "= linear(t) ^ 4"),
    CURVES("sine", "= 1 - cos(90 * linear(t))"),
    CURVES("circ", "= 1 - sqrt(1 - linear(t) ^ 2)"),
    CURVES("back", "{ const s = linear(t); return s * s * (s + 1.70158 * (s - 1)) }"),
};

const int built_in_count = COUNT_OF(built_ins);
