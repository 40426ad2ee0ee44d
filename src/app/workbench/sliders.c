#include "workbench/sliders.h"

#include "errors/fail.h"
#include "ui/sign.h"

#include <math.h>
#include <stdio.h>

static const float width = 300, row_height = 54, track_depth = 36, text_height = 13;
static const vec anchor = {1, 1};
static const double key_steps = 20; // across a range

void sliders_fill_ranges(sliders *s) {
    for (ergo_parameter *p = s->items; p < s->items + s->count; p++)
        if (!p->has_range) {
            p->low = fmin(2 * p->value, 0);
            p->high = p->value == 0 ? 1 : fmax(2 * p->value, 0);
        }
}

// To a round number, of about a hundred or more across the range. A range of a few whole numbers
// that starts from 1 or more is a count.
static double rounded(const ergo_parameter *p, double value) {
    bool is_count = p->low >= 1 && p->low == floor(p->low) && p->high == floor(p->high) &&
                    p->value == floor(p->value) && p->high - p->low >= 3;
    double step = pow(10, floor(log10((p->high - p->low) / 100)));
    step = is_count ? fmax(step, 1) : step;
    return fmin(fmax(round(value / step) * step, p->low), p->high);
}

static int follow_keys(sliders *s, const input *in, double *value) {
    int nudge = input_nudge(in, ACTION_FEWER_PARTICLES, ACTION_MORE_PARTICLES);
    s->chosen = (s->chosen + input_pressed(in, ACTION_NEXT_SLIDER)) % s->count;
    const ergo_parameter *p = &s->items[s->chosen];
    if (nudge == 0)
        return -1;
    *value = rounded(p, p->value + nudge * (p->high - p->low) / key_steps);
    if (*value == p->value) // a count with few values
        *value = rounded(p, p->value + nudge);
    return *value != p->value ? s->chosen : -1;
}

int sliders_follow(sliders *s, const input *in, double *value) {
    if (s->count == 0)
        return -1;
    vec size = s->area.size,
        at = {in->pointer.x - s->area.corner.x, in->pointer.y - s->area.corner.y};
    float reach = size.x / 20;
    if (input_pressed(in, ACTION_CLICK) && at.x >= -reach && at.x < size.x + reach && at.y >= 0 &&
        at.y < size.y)
        s->held = 1 + (int)(at.y / size.y * (float)s->count);
    int dragged = s->held <= s->count ? s->held - 1 : -1;
    if (!input_held(in, ACTION_CLICK))
        s->held = 0;
    if (dragged < 0)
        return follow_keys(s, in, value);
    s->chosen = dragged;
    const ergo_parameter *p = &s->items[dragged];
    *value = rounded(p, p->low + (p->high - p->low) * (double)(at.x / size.x));
    return *value != p->value ? dragged : -1;
}

ergo_code sliders_draw(sliders *s, ergo_world *world, const ergo_view *view) {
    s->area = (panel_area){0};
    if (s->count == 0)
        return ERGO_OK;
    panel frame = {
        .min_width = width, .picture_height = row_height * (float)s->count, .lift = s->lift};
    panel_row(&frame, ROW_SMALL, "parameters", "");
    TRY(panel_draw(&frame, world, view, anchor));
    s->area = panel_picture(&frame, view, anchor);
    sign card = {.painter.world = world,
                 .origin = s->area.corner,
                 .unit = s->area.size.y / frame.picture_height,
                 .opacity = 1};
    float length = s->area.size.x / card.unit;
    for (int i = 0; i < s->count; i++) {
        const ergo_parameter *p = &s->items[i];
        float top = row_height * (float)i;
        char number[32];
        snprintf(number, sizeof number, "%.7g", p->value);
        sign_text(&card, p->name, (vec){0, top + text_height},
                  (lettering){s->chosen == i ? TONE_GOLD : TONE_PLAIN, text_height,
                              .widest = 0.6f * length});
        sign_text(&card, number, (vec){length, top + text_height},
                  (lettering){TONE_BRIGHT, text_height, .align = 1});
        sign_slider(&card, s->held == i + 1 ? TONE_GOLD : TONE_ACCENT, (vec){0, top + track_depth},
                    length, (float)((p->value - p->low) / (p->high - p->low)));
    }
    return card.painter.code;
}

void sliders_report(const sliders *s, cJSON *json) {
    cJSON *parameters = cJSON_AddObjectToObject(json, "parameters");
    for (int i = 0; parameters && i < s->count; i++)
        cJSON_AddNumberToObject(parameters, s->items[i].name, s->items[i].value);
}
