// Lays out the host's text, as one item of the canvas for each character that shows.
#include "render/canvas.h"

#include "render/font.h"
#include "render/paint.h"
#include "text/utf8.h"

#include <string.h>

static const float DEFAULT_TEXT_HEIGHT = 16;

// In cap heights: the box round every glyph's strokes, and half their width.
static const float GLYPH_TOP = -0.1f, GLYPH_BOTTOM = 1.25f, GLYPH_HALF_WIDTH = FONT_ADVANCE / 2;
static const float STROKE_RADIUS = 0.065f;

static const char LINE_ENDS[] = "\r\n";

enum {
    TAB_COLUMNS = 4,
    DELETE_CHARACTER = 0x7F,
    SOFT_HYPHEN = 0xAD,
    LEAST_LEADING_BYTE = 0xC0,
    UNKNOWN = FONT_LAST_CHARACTER + 1,
};

void canvas_upload_glyphs(canvas *c, gpu *g) {
    gpu_resource *table = gpu_texture(
        g, TEXTURE_GLYPHS, &(gpu_texture_desc){.width = FONT_MAX_STROKES, .height = CANVAS_GLYPHS});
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

// Moves past a character, and gives it if it is of Latin-1, or else UNKNOWN. What has no place of
// its own in a line gives 0: so does the rest of a broken character, which is one box.
static uint take_character(const char **text) {
    utf8_character first = utf8_first(*text);
    bool remnant = first.code == UTF8_INVALID && (unsigned char)**text < LEAST_LEADING_BYTE;
    *text += first.bytes;
    if (remnant || first.code == UTF8_BYTE_ORDER_MARK)
        return 0;
    return first.code >= 0 && first.code <= FONT_LAST_CHARACTER ? (uint)first.code : UNKNOWN;
}

static bool is_unseen(uint character) {
    return character < ' ' || (character >= DELETE_CHARACTER && character < UTF8_NO_BREAK_SPACE) ||
           character == SOFT_HYPHEN;
}

static size_t column_after(size_t column, uint character) {
    if (character == '\t')
        return (column / TAB_COLUMNS + 1) * TAB_COLUMNS;
    return column + !is_unseen(character);
}

static uint glyph_of(uint character) {
    if (is_unseen(character) || character == UTF8_NO_BREAK_SPACE)
        character = ' ';
    // A capital has no room for an accent, so its small letter stands in. 0xD7 is a times sign.
    if (character >= 0xC0 && character < 0xDF && character != 0xD7)
        character += 0x20;
    return character - CANVAS_FIRST_GLYPH;
}

static const char *end_of(const char *line) {
    return line + strcspn(line, LINE_ENDS);
}

// A line ends with LF, CRLF or CR.
static const char *next_line(const char *line) {
    const char *end = end_of(line);
    return *end ? end + 1 + (end[0] == '\r' && end[1] == '\n') : NULL;
}

static size_t columns_in(const char *line) {
    size_t column = 0;
    for (const char *end = end_of(line); line < end;)
        column = column_after(column, take_character(&line));
    return column;
}

static float or_default_height(float height) {
    return height > 0 ? height : DEFAULT_TEXT_HEIGHT;
}

float canvas_text_width(const char *text, float height) {
    size_t longest = 0;
    for (; text; text = next_line(text))
        if (columns_in(text) > longest)
            longest = columns_in(text);
    return (float)longest * FONT_ADVANCE * or_default_height(height);
}

static bool add_line(canvas *c, const ergo_text *text, const char *line, canvas_item item) {
    float advance = FONT_ADVANCE * item.unit;
    float left = text->position.x - text->align * advance * (float)columns_in(line);
    size_t column = 0;
    for (const char *end = end_of(line); line < end;) {
        uint character = take_character(&line), glyph = glyph_of(character);
        item.centre.x = left + advance * ((float)column + 0.5f);
        item.code = glyph | (uint)c->glyph_strokes[glyph] << GLYPH_STROKES_SHIFT;
        if (c->glyph_strokes[glyph] > 0 &&
            !canvas_add(c, text->layer, CANVAS_GLYPH, (canvas_entry){item}))
            return false;
        column = column_after(column, character);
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
        .colour = paint_colour(text->colour),
        .glow = text->glow,
        .unit = height,
    };
    int count_before = c->count;
    for (const char *line = text->text; line; line = next_line(line)) {
        if (!add_line(c, text, line, item)) {
            c->count = count_before;
            return false;
        }
        item.centre.y += height * FONT_LINE_HEIGHT;
    }
    return true;
}
