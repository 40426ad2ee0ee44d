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

bool canvas_sprite_is_own(const ergo_sprite *sprite) {
    return sprite->sheet != 0 || is_given(sprite->source) || sprite->scale.x < 0 ||
           sprite->scale.y < 0;
}

static vec2 half_size_of(const ergo_sprite *sprite, const sprite_sheet *s, ergo_rectangle part) {
    ergo_vec2 size = sprite->size, scale = sprite->scale;
    if (size.x == 0 && size.y == 0 && s->sizes_sprites)
        size = (ergo_vec2){(float)part.width, (float)part.height};
    return vec2(size.x * (scale.x != 0 ? scale.x : 1) / 2,
                size.y * (scale.y != 0 ? scale.y : 1) / 2);
}

bool canvas_add_sprite(canvas *c, const ergo_sprite *sprite, const sprite_sheet *s,
                       ergo_rectangle part) {
    float radians = 2 * GLM_PIf * (sprite->angle_turns - floorf(sprite->angle_turns));
    vec2 axis = {cosf(radians), sinf(radians)}, half_size = half_size_of(sprite, s, part);
    ergo_vec2 pivot = {2 * sprite->pivot.x * half_size.x, 2 * sprite->pivot.y * half_size.y};
    vec2 centre = {sprite->position.x - (pivot.x * axis.x - pivot.y * axis.y),
                   sprite->position.y - (pivot.x * axis.y + pivot.y * axis.x)};
    if (canvas_sprite_is_own(sprite)) {
        float quarters = 4 * sprite->angle_turns;
        uint edges = quarters == floorf(quarters) ? ART_HARD_EDGES : 0; // it may be a tile
        canvas_art art = {
            centre,
            axis,
            half_size,
            .flags = sheet_flags(s) | edges | (sprite->additive ? ART_ADDITIVE : 0),
            .colour = paint_colour(sprite->tint),
            .source = sheet_source(s, part),
        };
        return canvas_add(c, sprite->layer, CANVAS_ART, (canvas_entry){.art = art});
    }
    canvas_item item = {
        centre,
        axis,
        half_size,
        .colour = paint_colour(sprite->tint),
        .code = (uint)(sprite->row * s->columns + sprite->column) |
                (sprite->additive ? CANVAS_ADDITIVE : 0),
    };
    return canvas_add(c, sprite->layer, CANVAS_SPRITE, (canvas_entry){item});
}

bool canvas_add_line(canvas *c, const ergo_line *line) {
    ergo_vec2 span = xy_sub(line->to, line->from), centre = xy_step(line->from, span, 0.5f);
    float length = xy_length(span);
    canvas_item item = {
        .centre = {centre.x, centre.y},
        .axis = length > 1e-6f ? vec2(span.x / length, span.y / length) : vec2(1, 0),
        .half_size = {length / 2, 0},
        .radius = (line->width > 0 ? line->width : DEFAULT_LINE_WIDTH) / 2,
        .colour = paint_colour(line->colour),
        .glow = line->glow,
    };
    return canvas_add(c, line->layer, CANVAS_SHAPE, (canvas_entry){item});
}

bool canvas_add_shape(canvas *c, const ergo_shape *shape) {
    canvas_item item = {
        .centre = {shape->position.x, shape->position.y},
        .axis = {1, 0},
        .half_size = {shape->half_size.x, shape->half_size.y},
        .radius = shape->radius,
        .outline = shape->outline,
        .colour = paint_colour(shape->colour),
        .glow = shape->glow,
    };
    float inside = fminf(shape->half_size.x, shape->half_size.y) + shape->radius - shape->glow;
    if (shape->outline == 0 || inside < HOLLOW_FROM)
        return canvas_add(c, shape->layer, CANVAS_SHAPE, (canvas_entry){item});
    canvas_entry *sides = canvas_extend(c, shape->layer, CANVAS_SHAPE, SIDES);
    for (uint side = 0; sides && side < SIDES; side++) {
        sides[side].item = item;
        sides[side].item.side = side + 1;
    }
    return sides != NULL;
}

bool canvas_add_triangle(canvas *c, const ergo_triangle *triangle) {
    const ergo_vec2 *corners = triangle->corners;
    canvas_item item = {
        .centre = {corners[0].x, corners[0].y},
        .axis = {corners[1].x, corners[1].y},
        .half_size = {corners[2].x, corners[2].y},
        .radius = triangle->dimming[0],
        .outline = triangle->dimming[1],
        .glow = triangle->dimming[2],
        .colour = paint_colour(triangle->colour),
        .code = CANVAS_TRIANGLE,
    };
    return canvas_add(c, triangle->layer, CANVAS_SHAPE, (canvas_entry){item});
}
