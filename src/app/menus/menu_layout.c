#include "menus/menu_layout.h"

#include "basics/floats.h"
#include "menus/cards.h"

static const float reference_height = 1080;
static const float legible_unit = 0.62f; // a small frame scrolls rather than going below this
static const float side_margin = 24, top_margin = 24, bottom_margin = 64;
static const float heading_height = 108, figure_height = 72, bare_heading_height = 170, gap = 20;
static const float row_height = 50, bare_row_height = 62;
static const float control_width = 360, slider_text_width = 110;
static const int fewest_rows = 5;

static bool has_help(const menu_content *c) {
    bool found = c->help[0];
    for (int i = 0; i < c->row_count; i++)
        found |= c->rows[i].help != NULL;
    return found;
}

static menu_layout lay_out_top(const menu_content *c) {
    bool bare = c->bare;
    menu_layout at = {.row_height = bare ? bare_row_height : row_height};
    float y = bare ? bare_heading_height : c->heading[0] ? heading_height : gap;
    at.heading_y = y / 2 - (bare ? gap : 0);
    at.figure_y = y + figure_height / 2 - gap / 4;
    at.notes_top = y + (c->figure[0] ? figure_height : 0);
    at.picture_top = at.notes_top + (float)c->note_count * NOTE_HEIGHT + (c->note_count ? gap : 0);
    at.rows_top = at.picture_top + c->picture_height;
    at.control_right = c->width - MENU_PADDING;
    at.control_left = at.control_right - glm_min(control_width, 0.48f * c->width);
    at.bar_length = at.control_right - at.control_left - slider_text_width;
    return at;
}

menu_layout menu_lay_out(const menu *m) {
    const menu_content *c = &m->content;
    menu_layout at = lay_out_top(c);
    vec frame = m->frame.y > 0 ? m->frame : (vec){1920, reference_height};
    float foot = gap + (has_help(c) ? gap + HELP_LINES * HELP_LINE_HEIGHT : gap / 2);
    float fixed = top_margin + at.rows_top + foot + bottom_margin;
    int needed = c->whole || c->row_count < fewest_rows ? c->row_count : fewest_rows;
    at.unit = glm_min(glm_max(frame.y / reference_height, legible_unit),
                      glm_min(frame.y / (fixed + (float)needed * at.row_height),
                              frame.x / (c->width + 2 * side_margin)));
    vec room = xy_scale(frame, 1 / at.unit);
    at.rows_shown =
        (int)glm_clamp((room.y - fixed) / at.row_height + 0.01f, 0, (float)c->row_count);
    float rows_bottom = at.rows_top + (float)at.rows_shown * at.row_height;
    at.help_top = rows_bottom + gap;
    at.size = (vec){c->width, rows_bottom + foot};
    vec spare = {room.x - at.size.x - 2 * side_margin,
                 room.y - at.size.y - top_margin - bottom_margin};
    at.origin = xy_scale((vec){side_margin + spare.x * (1 + c->lean.x) / 2,
                               top_margin + spare.y * (1 + c->lean.y) / 2},
                         at.unit);
    return at;
}

float menu_row_y(const menu *m, const menu_layout *at, float row) {
    return at->rows_top + (row - (float)m->cursor.first_shown + 0.5f) * at->row_height;
}

vec menu_row_position(const menu *m, int row) {
    if (m->content.cards) {
        cards_layout strips = cards_lay_out(m);
        menu_box box = cards_box(m, &strips, row);
        return xy_step(strips.origin, xy_step(box.corner, box.size, 0.5f), strips.unit);
    }
    menu_layout at = menu_lay_out(m);
    return xy_step(at.origin, (vec){at.size.x / 4, menu_row_y(m, &at, (float)row)}, at.unit);
}

float menu_cell_right(const menu_content *c, int cell) {
    return c->columns[cell] * (c->width - MENU_PADDING);
}

int menu_cell_count(const menu_content *c) {
    int count = 0;
    while (count < MENU_CELLS && c->columns[count] > 0)
        count++;
    return count;
}
