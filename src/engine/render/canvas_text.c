// Lays out the host's text, as one item of the canvas for each character that shows.
#include "render/canvas.h"

#include "render/font.h"
#include "render/paint.h"
#include "text/utf8.h"

#include <math.h>
#include <string.h>

static const float DEFAULT_TEXT_HEIGHT = 16;

// In cap heights: the box round every glyph's strokes, and half their width.
static const float GLYPH_TOP = -0.1f, GLYPH_BOTTOM = 1.25f, GLYPH_HALF_WIDTH = FONT_ADVANCE / 2;
static const float STROKE_RADIUS = 0.065f;

// A character that is narrowed to fit may stay this much taller.
static const float MOST_SQUEEZE = 1.2f;

static const char LINE_ENDS[] = "\r\n";

enum {
    TAB_COLUMNS = 4,
    DELETE_CHARACTER = 0x7F,
    SOFT_HYPHEN = 0xAD,
    LEAST_LEADING_BYTE = 0xC0,
    BOX = FONT_LAST_CHARACTER + 1,
    REPLACEMENT_CHARACTER = 0xFFFD,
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
    paint_upload(table, GL_FLOAT, glyphs);
}

// Moves past a character, and gives it. What has no place of
// its own in a line gives 0: so does the rest of a broken character, which is one box.
static uint take_character(const char **text) {
    utf8_character first = utf8_first(*text);
    bool remnant = first.code == UTF8_INVALID && (unsigned char)**text < LEAST_LEADING_BYTE;
    *text += first.bytes;
    if (remnant || first.code == UTF8_BYTE_ORDER_MARK)
        return 0;
    return first.code >= 0 ? (uint)first.code : REPLACEMENT_CHARACTER;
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
    return (font_has(character) ? character : BOX) - CANVAS_FIRST_GLYPH;
}

bool canvas_has_character(uint32_t character) {
    return glyph_of(character) != BOX - CANVAS_FIRST_GLYPH;
}

static const char *end_of(const char *line) {
    return line + strcspn(line, LINE_ENDS);
}

// A line ends with LF, CRLF or CR.
static const char *next_line(const char *line) {
    const char *end = end_of(line);
    return *end ? end + 1 + (end[0] == '\r' && end[1] == '\n') : NULL;
}

static float cap_height(const ergo_text *text) {
    return text->height > 0 ? text->height : DEFAULT_TEXT_HEIGHT;
}

typedef struct {
    canvas *canvas; // NULL to measure only
    const font_set *fonts;
    const loaded_font *font; // NULL for the built-in one
    const ergo_text *text;
    float height, left, top; // of the line's capitals
    bool is_full;
} writer;

static void add_request(writer *w, glyph_request request) {
    canvas *c = w->canvas;
    if (canvas_add(c, w->text->layer, CANVAS_ART, (canvas_entry){.request = request}))
        c->labels[c->count - 1].is_request = true;
    else
        w->is_full = true;
}

static void add_glyph(writer *w, font_glyph g, float x, vec2 em) {
    glyph_request request = {g.font->handle,
                             g.glyph,
                             w->text->glow,
                             {x, w->top + w->height},
                             em,
                             paint_colour(w->text->colour),
                             em.x * face_advance(&g.font->face, g.glyph)};
    if (request.glow > 0)
        add_request(w, request);
    request.glow = 0;
    add_request(w, request);
}

// A fallback's character is fitted to a column of the built-in font, so that no layout changes.
static void add_fitted(writer *w, font_glyph g, float middle) {
    float em = w->height / g.font->face.cap_height, advance = face_advance(&g.font->face, g.glyph);
    float across =
        advance * em > FONT_ADVANCE * w->height ? FONT_ADVANCE * w->height / advance : em;
    add_glyph(w, g, middle - advance * across / 2, vec2(across, fminf(em, across * MOST_SQUEEZE)));
}

static void add_strokes(writer *w, uint glyph, float middle) {
    uint strokes = w->canvas->glyph_strokes[glyph];
    canvas_item item = {
        .centre = {middle, w->top + w->height * (GLYPH_TOP + GLYPH_BOTTOM) / 2},
        .axis = {1, 0},
        .half_size = {w->height * GLYPH_HALF_WIDTH, w->height * (GLYPH_BOTTOM - GLYPH_TOP) / 2},
        .radius = w->height * STROKE_RADIUS,
        .colour = paint_colour(w->text->colour),
        .glow = w->text->glow,
        .unit = w->height,
        .code = glyph | strokes << GLYPH_STROKES_SHIFT,
    };
    if (strokes > 0 && !canvas_add(w->canvas, w->text->layer, CANVAS_GLYPH, (canvas_entry){item}))
        w->is_full = true;
}

// These two return the line's width.
static float write_in_columns(writer *w, const char *line) {
    float advance = FONT_ADVANCE * w->height;
    size_t column = 0;
    for (const char *end = end_of(line); line < end && !w->is_full;) {
        uint character = take_character(&line);
        float middle = w->left + advance * ((float)column + 0.5f);
        column = column_after(column, character);
        if (!w->canvas)
            continue;
        font_glyph g = canvas_has_character(character) ? (font_glyph){0}
                                                       : fonts_glyph(w->fonts, NULL, character);
        if (g.font)
            add_fitted(w, g, middle);
        else
            add_strokes(w, glyph_of(character), middle);
    }
    return (float)column * FONT_ADVANCE * w->height;
}

static float write_in_font(writer *w, const char *line) {
    float x = 0, tab = TAB_COLUMNS * FONT_ADVANCE * w->height;
    font_glyph last = {0};
    for (const char *end = end_of(line); line < end && !w->is_full;) {
        uint character = take_character(&line);
        x = character == '\t' ? (floorf(x / tab + 1e-3f) + 1) * tab : x;
        if (is_unseen(character))
            continue;
        font_glyph g = fonts_glyph(w->fonts, w->font, character);
        g.font = g.font ? g.font : w->font;
        const font_face *face = &g.font->face;
        float em = w->height / face->cap_height;
        x += last.font == g.font ? em * face_kerning(face, last.glyph, g.glyph) : 0;
        if (w->canvas && character != ' ')
            add_glyph(w, g, w->left + x, vec2(em, em));
        x += em * face_advance(face, g.glyph);
        last = g;
    }
    return x;
}

static float write_line(writer *w, const char *line) {
    return w->font ? write_in_font(w, line) : write_in_columns(w, line);
}

static writer measurer(const font_set *fonts, const ergo_text *text) {
    return (writer){.fonts = fonts,
                    .font = text->font.id ? fonts_find(fonts, text->font) : NULL,
                    .text = text,
                    .height = cap_height(text)};
}

float canvas_text_width(const font_set *fonts, const ergo_text *text) {
    writer w = measurer(fonts, text);
    float longest = 0;
    for (const char *line = text->text; line; line = next_line(line))
        longest = fmaxf(longest, write_line(&w, line));
    return longest;
}

bool canvas_add_text(canvas *c, const font_set *fonts, const ergo_text *text) {
    writer ruler = measurer(fonts, text), w = ruler;
    float line_height =
        w.font ? w.font->face.line_height / w.font->face.cap_height : FONT_LINE_HEIGHT;
    int count_before = c->count;
    w.canvas = c;
    w.top = text->position.y;
    for (const char *line = text->text; line && !w.is_full; line = next_line(line)) {
        w.left = text->position.x - (text->align > 0 ? text->align * write_line(&ruler, line) : 0);
        write_line(&w, line);
        w.top += w.height * line_height;
    }
    c->count = w.is_full ? count_before : c->count;
    return !w.is_full;
}
