#include "basics/floats.h"
#include "menus/cards.h"
#include "menus/logo.h"
#include "ui/wording.h"

enum {
    HELP_COLUMNS = 88
};

static const float logo_width = 800, logo_y = 104, help_y = 882, help_line = 30;
static const float title_size = 29, caption_size = 14, help_size = 18, button_size = 18;

static void draw_frame(sign *s, menu_box box, tone hue, float lit, float ticks) {
    float pulse = 0.85f + 0.15f * sine_of(ticks / 100);
    ink edge = sign_ink(s, hue, glm_lerp(1.5f, 3, lit), 16 * lit);
    edge.colour = paint_faded(edge.colour, glm_lerp(0.3f, pulse, lit));
    sign_frame(s, edge, box.corner, box.size);
}

static void draw_card(sign *s, const menu_row *row, menu_box box, float lit, float ticks) {
    vec label = {box.corner.x, box.corner.y + CARD_PICTURE_HEIGHT};
    vec size = {box.size.x, box.size.y - CARD_PICTURE_HEIGHT};
    float middle = label.x + size.x / 2;
    sign_box(s, ink_faded(sign_ink(s, TONE_SHADE, 0, 0), 1.1f), label, size, 0);
    sign_box(s, ink_faded(sign_ink(s, row->tone, 0, 0), glm_lerp(0.03f, 0.17f, lit)), label, size,
             0);
    sign_line(s, ink_faded(sign_ink(s, row->tone, 1.5f, 0), 0.5f), label,
              (vec){label.x + size.x, label.y});
    draw_frame(s, box, row->tone, lit, ticks);
    sign_text(s, wording_capitals(row->label).text, (vec){middle, label.y + 36},
              (lettering){lit > 0.5f ? TONE_BRIGHT : row->tone, title_size, 0.5f, size.x - 40,
                          lit > 0.5f});
    sign_text(
        s, row->cells[0], (vec){middle, label.y + 73},
        (lettering){lit > 0.5f ? TONE_BRIGHT : TONE_QUIET, caption_size, 0.5f, size.x - 40, false});
}

static void draw_button(sign *s, const menu_row *row, menu_box box, float lit, float scale) {
    vec middle = xy_step(box.corner, box.size, 0.5f);
    if (lit > 0.01f) {
        sign_box(s, ink_faded(sign_ink(s, TONE_ACCENT, 0, 0), 0.16f * lit), box.corner, box.size,
                 box.size.y / 2);
        sign_box(s, ink_faded(sign_ink(s, TONE_ACCENT, 1.5f, 9), 0.8f * lit), box.corner, box.size,
                 box.size.y / 2);
    }
    sign_text(s, wording_capitals(row->label).text, middle,
              (lettering){lit > 0.5f ? TONE_BRIGHT : TONE_PLAIN, button_size * scale, 0.5f,
                          .glows = lit > 0.5f});
}

static void draw_arrows(sign *s, const menu *m, const cards_layout *at) {
    int first = m->cursor.first_shown, last = first + at->shown - 1;
    menu_box left = cards_box(m, at, first), right = cards_box(m, at, last);
    float y = 480;
    if (first > 0)
        sign_chevron(s, TONE_ACCENT, (vec){left.corner.x - 40, y}, 0.5f, 20);
    if (last + 1 < at->count)
        sign_chevron(s, TONE_ACCENT, (vec){right.corner.x + right.size.x + 40, y}, 0, 20);
}

static void draw_help(sign *s, const menu_row *row, float width) {
    const char *text = row->help ? row->help : "";
    phrase first = wording_next_line(&text, HELP_COLUMNS);
    phrase second = wording_next_line(&text, HELP_COLUMNS);
    lettering with = {TONE_BRIGHT, help_size, 0.5f, width - 80, false};
    float y = second.text[0] ? help_y : help_y + help_line / 2;
    sign_text(s, first.text, (vec){width / 2, y}, with);
    sign_text(s, second.text, (vec){width / 2, y + help_line}, with);
}

void cards_draw(const menu *m, painter *p, float ticks) {
    cards_layout at = cards_lay_out(m);
    sign s = {*p, at.origin, at.unit, 1};
    logo_draw(&s, (vec){(at.width - logo_width) / 2, logo_y}, logo_width, ticks);
    for (int i = 0; i < m->content.row_count; i++) {
        menu_box box = cards_box(m, &at, i);
        if (i >= at.count)
            draw_button(&s, &m->content.rows[i], box, cards_lit(m, i), at.button_scale);
        else if (box.size.x > 0)
            draw_card(&s, &m->content.rows[i], box, cards_lit(m, i), ticks);
    }
    draw_arrows(&s, m, &at);
    draw_help(&s, &m->content.rows[m->cursor.row], at.width);
    *p = s.painter;
}
