#include "ui/panel.h"

#include "basics/floats.h"
#include "errors/passing.h"
#include "look/any_text.h"
#include "system/os.h"
#include "ui/wording.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const float hitbox_caption_pixels = 18; // in the top left corner of that view

// Lengths are pixels of a 1920 x 1080 frame.
static const ergo_vec2 reference_size = {1920, 1080};
static const float min_scale = 0.7f; // below this, text is too small to read
static const float margin = 16, padding = 14, column_gap = 28, corner = 8;
static const ergo_rgba backing = {0.002f, 0.003f, 0.01f, 0.96f},
                       border = {0.1f, 0.2f, 0.45f, 0.35f};

static const struct {
    float text_height, row_height;
    ergo_rgba label, value;
} looks[] = {
    [ROW_PLAIN] = {12, 22, {0.3f, 0.42f, 0.62f, 1}, {0.9f, 0.95f, 1, 1}},
    [ROW_TITLE] = {15, 30, {0.25f, 0.8f, 1, 1}, {1, 0.45f, 0.8f, 1}},
    [ROW_SMALL] = {10, 17, {0.22f, 0.3f, 0.46f, 1}, {0.45f, 0.55f, 0.72f, 1}},
    [ROW_WARNING] = {12, 22, {1, 0.55f, 0.12f, 1}, {1, 0.55f, 0.12f, 1}},
    [ROW_NEWS] = {12, 22, {0.9f, 0.95f, 1, 1}, {0.9f, 0.95f, 1, 1}},
    [ROW_GAP] = {0, 8, {0, 0, 0, 0}, {0, 0, 0, 0}},
};

void panel_row(panel *p, row_look look, const char *label, const char *value) {
    if (p->row_count == PANEL_ROWS)
        return;
    p->rows[p->row_count].look = look;
    snprintf(p->rows[p->row_count].label, PANEL_TEXT_BYTES, "%s", label);
    snprintf(p->rows[p->row_count].value, PANEL_TEXT_BYTES, "%s", value);
    p->row_count++;
}

void panel_file_row(panel *p, const char *path, int index, int count) {
    const size_t columns = 40;
    const char *name = os_file_name(path);
    char place[32] = "";
    if (count > 1)
        snprintf(place, sizeof place, "%d/%d", index + 1, count);
    panel_row(p, ROW_TITLE, wording_end(name, strlen(name), columns).text, place);
}

void panel_count(panel *p, const char *label, int64_t count) {
    panel_row(p, ROW_PLAIN, label, wording_count(count).text);
}

void panel_milliseconds(panel *p, row_look look, const char *label, double milliseconds) {
    char text[32];
    snprintf(text, sizeof text, "%.*f ms", milliseconds < 10 ? 2 : 1, milliseconds);
    panel_row(p, look, label, text);
}

static ergo_vec2 measure(const panel *p) {
    ergo_vec2 size = {p->min_width, 0};
    float below_text = 0;
    for (int i = 0; i < p->row_count; i++) {
        float height = looks[p->rows[i].look].text_height;
        size.y += looks[p->rows[i].look].row_height;
        below_text = looks[p->rows[i].look].row_height - height;
        float width = ergo_text_width(p->rows[i].label, height);
        if (p->rows[i].value[0])
            width += column_gap + ergo_text_width(p->rows[i].value, height);
        size.x = fmaxf(size.x, width);
    }
    if (p->picture_height > 0)
        size.y += (p->row_count > 0 ? padding : 0) + p->picture_height;
    return (ergo_vec2){size.x + 2 * padding, size.y - below_text + 2 * padding};
}

float panel_height(const panel *p) {
    return measure(p).y + margin;
}

static ergo_code draw_backing(ergo_world *world, ergo_vec2 corner_at, ergo_vec2 size, float scale) {
    ergo_shape box = {
        .layer = ERGO_LAYER_HUD,
        .position = xy_step(corner_at, size, scale / 2),
        .half_size = {(size.x / 2 - corner) * scale, (size.y / 2 - corner) * scale},
        .radius = corner * scale,
        .colour = backing,
    };
    TRY(ergo_draw_shape(world, &box));
    box.outline = scale;
    box.colour = border;
    return ergo_draw_shape(world, &box);
}

// Returns the scale.
static float place(const panel *p, const ergo_view *view, ergo_vec2 anchor, ergo_vec2 *at) {
    ergo_vec2 size = measure(p);
    ergo_vec2 frame = {(float)view->width, (float)view->height};
    ergo_vec2 room = {size.x + 2 * margin, size.y + 2 * margin + p->lift};
    float scale = fmaxf(xy_fit(reference_size, frame), min_scale);
    scale = fminf(scale, xy_fit(room, frame));
    *at = (ergo_vec2){margin * scale + (frame.x - room.x * scale) * anchor.x,
                      margin * scale + (frame.y - room.y * scale) * anchor.y};
    if (view->hitboxes && anchor.x == 0 && anchor.y == 0)
        at->y += hitbox_caption_pixels;
    return scale;
}

panel_area panel_picture(const panel *p, const ergo_view *view, ergo_vec2 anchor) {
    ergo_vec2 size = measure(p), at;
    float scale = place(p, view, anchor, &at);
    return (panel_area){
        {at.x + padding * scale, at.y + (size.y - padding - p->picture_height) * scale},
        {(size.x - 2 * padding) * scale, p->picture_height * scale}};
}

ergo_code panel_draw(const panel *p, ergo_world *world, const ergo_view *view, ergo_vec2 anchor) {
    if (p->row_count == 0 && p->picture_height == 0)
        return ERGO_OK;
    ergo_vec2 size = measure(p), at;
    float scale = place(p, view, anchor, &at);
    TRY(draw_backing(world, at, size, scale));
    at.y += padding * scale;
    for (int i = 0; i < p->row_count; i++) {
        row_look look = p->rows[i].look;
        ergo_text text = {.layer = ERGO_LAYER_HUD,
                          .text = p->rows[i].label,
                          .position = {roundf(at.x + padding * scale), roundf(at.y)},
                          .height = looks[look].text_height * scale,
                          .colour = looks[look].label};
        TRY(any_text_draw(world, &text));
        text.text = p->rows[i].value;
        text.position.x = roundf(at.x + (size.x - padding) * scale);
        text.align = 1;
        text.colour = looks[look].value;
        TRY(any_text_draw(world, &text));
        at.y += looks[look].row_height * scale;
    }
    return ERGO_OK;
}
