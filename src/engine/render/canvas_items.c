// Turns the host's sprites, lines, shapes and text into the canvas's items.
#include "render/canvas.h"

#include "render/font.h"
#include "render/paint.h"

#include <math.h>
#include <string.h>

static const float DEFAULT_LINE_WIDTH = 2;
static const float DEFAULT_TEXT_HEIGHT = 16;

// In cap heights: the box round every glyph's strokes, and half their width.
static const float GLYPH_TOP = -0.1f, GLYPH_BOTTOM = 1.25f, GLYPH_HALF_WIDTH = FONT_ADVANCE / 2;
static const float STROKE_RADIUS = 0.065f;

// An outline this wide is drawn as four strips, which skip its empty middle.
static const float HOLLOW_FROM = 40;
enum {
    SIDES = 4
};

static vec4 or_white(ergo_rgba colour) {
    bool unset = colour.r == 0 && colour.g == 0 && colour.b == 0 && colour.a == 0;
    return unset ? vec4(1, 1, 1, 1) : vec4(colour.r, colour.g, colour.b, colour.a);
}

static bool add(canvas *c, ergo_layer layer, canvas_kind kind, canvas_item item) {
    canvas_item *place = canvas_extend(c, layer, kind, 1);
    if (place)
        *place = item;
    return place != NULL;
}

bool canvas_add_sprite(canvas *c, const ergo_sprite *sprite, int array_layer) {
    float radians = 6.28318531f * (sprite->angle_turns - floorf(sprite->angle_turns));
    canvas_item item = {
        .centre = {sprite->position.x, sprite->position.y},
        .axis = {cosf(radians), sinf(radians)},
        .half_size = {sprite->size.x / 2, sprite->size.y / 2},
        .colour = or_white(sprite->tint),
        .code = (uint)array_layer | (sprite->additive ? CANVAS_ADDITIVE : 0),
    };
    return add(c, sprite->layer, CANVAS_SPRITE, item);
}

bool canvas_add_line(canvas *c, const ergo_line *line) {
    vec2 span = vec2(line->to.x - line->from.x, line->to.y - line->from.y);
    float length = sqrtf(span.x * span.x + span.y * span.y);
    canvas_item item = {
        .centre = {line->from.x + span.x / 2, line->from.y + span.y / 2},
        .axis = length > 1e-6f ? vec2(span.x / length, span.y / length) : vec2(1, 0),
        .half_size = {length / 2, 0},
        .radius = (line->width > 0 ? line->width : DEFAULT_LINE_WIDTH) / 2,
        .colour = or_white(line->colour),
        .glow = line->glow,
    };
    return add(c, line->layer, CANVAS_SHAPE, item);
}

bool canvas_add_shape(canvas *c, const ergo_shape *shape) {
    canvas_item item = {
        .centre = {shape->position.x, shape->position.y},
        .axis = {1, 0},
        .half_size = {shape->half_size.x, shape->half_size.y},
        .radius = shape->radius,
        .outline = shape->outline,
        .colour = or_white(shape->colour),
        .glow = shape->glow,
    };
    float inside = fminf(shape->half_size.x, shape->half_size.y) + shape->radius - shape->glow;
    if (shape->outline == 0 || inside < HOLLOW_FROM)
        return add(c, shape->layer, CANVAS_SHAPE, item);
    canvas_item *sides = canvas_extend(c, shape->layer, CANVAS_SHAPE, SIDES);
    for (uint side = 0; sides && side < SIDES; side++) {
        sides[side] = item;
        sides[side].side = side + 1;
    }
    return sides != NULL;
}

void canvas_upload_glyphs(canvas *c, gpu *g) {
    gpu_resource *table = gpu_texture(
        g, "glyphs", &(gpu_texture_desc){GL_RGBA32F, FONT_MAX_STROKES, CANVAS_GLYPHS, 0, 1});
    if (!table)
        return;
    const float middle = (GLYPH_TOP + GLYPH_BOTTOM) / 2;
    font_stroke glyphs[CANVAS_GLYPHS][FONT_MAX_STROKES] = {0};
    for (uint glyph = 0; glyph < CANVAS_GLYPHS; glyph++) {
        font_stroke *strokes = glyphs[glyph];
        c->glyph_strokes[glyph] = (uint8_t)font_strokes(CANVAS_FIRST_GLYPH + glyph, strokes);
        for (font_stroke *s = strokes; s < strokes + FONT_MAX_STROKES; s++)
            *s = (font_stroke){s->x0 - GLYPH_HALF_WIDTH, s->y0 - middle, s->x1 - GLYPH_HALF_WIDTH,
                               s->y1 - middle};
    }
    paint_upload(table, 0, GL_FLOAT, glyphs);
}

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

// A capital has no room for an accent, so its small letter stands in.
static uint small_letter(uint latin_1) {
    bool capital = latin_1 < 0xDF && latin_1 != 0xD7; // which is the multiplication sign
    return capital ? latin_1 + 0x20 : latin_1;
}

// Past Latin-1, only that it is.
static uint code_point(const char *text) {
    uint first = (unsigned char)text[0];
    if (first == 0xC3 && continues_character(text[1]))
        return small_letter(0xC0 | ((uint)text[1] & 0x3F));
    return first < 0x80 ? first : FONT_LAST_CHARACTER + 1;
}

// Characters up to the end of the line.
static size_t line_length(const char *text) {
    size_t count = 0;
    for (; *text && *text != '\n'; text++)
        count += !continues_character(*text);
    return count;
}

static float or_default_height(float height) {
    return height > 0 ? height : DEFAULT_TEXT_HEIGHT;
}

static const char *next_line(const char *text) {
    const char *end = strchr(text, '\n');
    return end ? end + 1 : NULL;
}

float canvas_text_width(const char *text, float height) {
    size_t longest = 0;
    for (; text; text = next_line(text))
        if (line_length(text) > longest)
            longest = line_length(text);
    return (float)longest * FONT_ADVANCE * or_default_height(height);
}

static bool add_text_line(canvas *c, const ergo_text *text, const char *line, canvas_item item) {
    float advance = FONT_ADVANCE * item.unit;
    float left = text->position.x - text->align * advance * (float)line_length(line);
    for (int column = 0; *line && *line != '\n'; line++) {
        if (continues_character(*line))
            continue;
        uint glyph = code_point(line) - CANVAS_FIRST_GLYPH;
        glyph = glyph < CANVAS_GLYPHS ? glyph : CANVAS_GLYPHS - 1;
        item.centre.x = left + advance * ((float)column++ + 0.5f);
        item.code = glyph | (uint)c->glyph_strokes[glyph] << GLYPH_STROKES_SHIFT;
        if (c->glyph_strokes[glyph] > 0 && !add(c, text->layer, CANVAS_GLYPH, item))
            return false;
    }
    return true;
}

bool canvas_add_text(canvas *c, const ergo_text *text) {
    float height = or_default_height(text->height);
    canvas_item item = {
        .centre.y = text->position.y + height * (GLYPH_TOP + GLYPH_BOTTOM) / 2,
        .axis = {1, 0},
        .half_size = {height * GLYPH_HALF_WIDTH, height * (GLYPH_BOTTOM - GLYPH_TOP) / 2},
        .radius = height * STROKE_RADIUS,
        .colour = or_white(text->colour),
        .glow = text->glow,
        .unit = height,
    };
    int count_before = c->count;
    for (const char *line = text->text; line; line = next_line(line)) {
        if (!add_text_line(c, text, line, item)) {
            c->count = count_before;
            return false;
        }
        item.centre.y += height * FONT_LINE_HEIGHT;
    }
    return true;
}
