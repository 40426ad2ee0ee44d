#include "basics/floats.h"
#include "menus/cards.h"

static const vec least_room = {1080, 1080}, card_size = {402, 632};
static const float cards_top = 212, card_gap = 30, side_margin = 80, lift = 12;
static const float buttons_top = 944, button_height = 54, button_text = 18, button_padding = 54;

static float button_width(const menu_row *row) {
    return ergo_text_width(row->label, button_text) + button_padding;
}

static float buttons_width(const menu_content *c, int from, int to) {
    float width = 0;
    for (int i = from; i < to; i++)
        width += button_width(&c->rows[i]);
    return width;
}

cards_layout cards_lay_out(const menu *m) {
    const menu_content *c = &m->content;
    vec frame = m->frame.y > 0 ? m->frame : (vec){1920, 1080};
    cards_layout at = {.unit = xy_fit(least_room, frame)};
    at.width = frame.x / at.unit;
    at.origin.y = (frame.y - least_room.y * at.unit) / 2;
    while (at.count < c->row_count && c->rows[at.count].kind == ROW_CARD)
        at.count++;
    float room = at.width - 2 * side_margin;
    at.shown = (int)glm_min((room + card_gap) / (card_size.x + card_gap),
                            glm_min((float)at.count, MOST_CARDS_SHOWN));
    at.button_scale = glm_min(room / glm_max(buttons_width(c, at.count, c->row_count), 1), 1);
    return at;
}

float cards_lit(const menu *m, int row) {
    float arrived = m->cursor.lit_row;
    return row == m->cursor.row ? arrived : row == m->cursor.last_row ? 1 - arrived : 0;
}

menu_box cards_box(const menu *m, const cards_layout *at, int row) {
    const menu_content *c = &m->content;
    if (row >= at->count) {
        float from_middle =
            buttons_width(c, at->count, row) - buttons_width(c, at->count, c->row_count) / 2;
        return (menu_box){{at->width / 2 + from_middle * at->button_scale, buttons_top},
                          {button_width(&c->rows[row]) * at->button_scale, button_height}};
    }
    int place = row - m->cursor.first_shown;
    if (place < 0 || place >= at->shown)
        return (menu_box){0};
    float stride = card_size.x + card_gap;
    float left = (at->width + card_gap) / 2 + stride * ((float)place - (float)at->shown / 2);
    return (menu_box){{left, cards_top - lift * cards_lit(m, row)}, card_size};
}

static vec rounded(vec v) {
    return (vec){roundf(v.x), roundf(v.y)};
}

menu_box cards_picture(const menu *m, const cards_layout *at, int row) {
    menu_box card = cards_box(m, at, row);
    return (menu_box){rounded(xy_step(at->origin, card.corner, at->unit)),
                      rounded(xy_scale((vec){card.size.x, CARD_PICTURE_HEIGHT}, at->unit))};
}

void cards_settle(menu *m) {
    cards_layout at = cards_lay_out(m);
    menu_cursor *c = &m->cursor;
    float first = (float)c->first_shown;
    if (c->row < at.count)
        first = glm_clamp(first, (float)(c->row - at.shown + 1), (float)c->row);
    c->first_shown = (int)glm_clamp(first, 0, (float)(at.count - at.shown));
}
