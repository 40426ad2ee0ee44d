// Turns the host's sprites, lines and shapes into the canvas's items.
#include "basics/floats.h"
#include "render/canvas.h"

#include <math.h>

static const float DEFAULT_LINE_WIDTH = 2;

// An outline this wide is drawn as four strips, which skip its empty middle.
static const float HOLLOW_FROM = 40;
enum {
    SIDES = 4
};

bool canvas_add_sprite(canvas *c, const ergo_sprite *sprite, int array_layer) {
    float radians = 2 * GLM_PIf * (sprite->angle_turns - floorf(sprite->angle_turns));
    canvas_item item = {
        .centre = {sprite->position.x, sprite->position.y},
        .axis = {cosf(radians), sinf(radians)},
        .half_size = {sprite->size.x / 2, sprite->size.y / 2},
        .colour = canvas_colour(sprite->tint),
        .code = (uint)array_layer | (sprite->additive ? CANVAS_ADDITIVE : 0),
    };
    return canvas_add(c, sprite->layer, CANVAS_SPRITE, item);
}

bool canvas_add_line(canvas *c, const ergo_line *line) {
    ergo_vec2 span = xy_sub(line->to, line->from), centre = xy_step(line->from, span, 0.5f);
    float length = xy_length(span);
    canvas_item item = {
        .centre = {centre.x, centre.y},
        .axis = length > 1e-6f ? vec2(span.x / length, span.y / length) : vec2(1, 0),
        .half_size = {length / 2, 0},
        .radius = (line->width > 0 ? line->width : DEFAULT_LINE_WIDTH) / 2,
        .colour = canvas_colour(line->colour),
        .glow = line->glow,
    };
    return canvas_add(c, line->layer, CANVAS_SHAPE, item);
}

bool canvas_add_shape(canvas *c, const ergo_shape *shape) {
    canvas_item item = {
        .centre = {shape->position.x, shape->position.y},
        .axis = {1, 0},
        .half_size = {shape->half_size.x, shape->half_size.y},
        .radius = shape->radius,
        .outline = shape->outline,
        .colour = canvas_colour(shape->colour),
        .glow = shape->glow,
    };
    float inside = fminf(shape->half_size.x, shape->half_size.y) + shape->radius - shape->glow;
    if (shape->outline == 0 || inside < HOLLOW_FROM)
        return canvas_add(c, shape->layer, CANVAS_SHAPE, item);
    canvas_item *sides = canvas_extend(c, shape->layer, CANVAS_SHAPE, SIDES);
    for (uint side = 0; sides && side < SIDES; side++) {
        sides[side] = item;
        sides[side].side = side + 1;
    }
    return sides != NULL;
}
