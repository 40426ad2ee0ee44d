// The shapes of `along:`. Each is a function that gives the point at `share_of_way`.
#include "language/spell/lowering/lowering.h"

#include "basics/count.h"

// A polygon's edge k runs from corner k to corner k + step, which also draws a star whose step
// divides its sides. The tiny term keeps a rounding from putting a corner on the edge before.
static const struct {
    const char *name, *rest;
    bool is_closed;
} shapes[] = {
    {"line", "(p, q) = lerp(p, q, share_of_way)", false},
    {"circle", "(r, turned = 0) = polar(r, turned + 360 * share_of_way)", true},
    {"polygon",
     "(sides, r, step = 1, turned = 0) {\n"
     "    const edge = floor(share_of_way * sides + 1e-9)\n"
     "    const s = share_of_way * sides - edge\n"
     "    const from = turned + edge * (360 / sides)\n"
     "    const to = from + step * (360 / sides)\n"
     "    return (r * ((1 - s) * cos(from) + s * cos(to)), r * ((1 - s) * sin(from) + s * "
     "sin(to)))\n"
     "}",
     true},
    {"curve", "(p) = p", false},
    {"closed_curve", "(p) = p", true},
};

static int find_shape(const syntax *shape) {
    for (int i = 0; i < COUNT_OF(shapes) && shape->kind == SYNTAX_CALL; i++)
        if (symbol_is(shape->name, shapes[i].name))
            return i;
    return -1;
}

bool shape_is_closed(const syntax *shape) {
    return find_shape(shape) >= 0 && shapes[find_shape(shape)].is_closed;
}

value lower_shape(lowering *l, const syntax *shape) {
    int row = find_shape(shape);
    if (row >= 0) {
        const syntax *declaration = library_parse(l, shapes[row].name, shapes[row].rest);
        return declaration ? library_expand(l, declaration, shape) : bad_value(l);
    }
    refuse(
        l->reading, shape->place,
        "expected a shape: line(...), circle(...), polygon(...), curve(...) or closed_curve(...)");
    return bad_value(l);
}
