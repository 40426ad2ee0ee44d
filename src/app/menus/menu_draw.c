#include "basics/floats.h"
#include "menus/cards.h"
#include "menus/menu_layout.h"
#include "ui/wording.h"

static const float opening_ticks = 7, opening_slide = 22;
static const float heading_size = 36, figure_size = 44, row_size = 20, bare_row_size = 24;
static const float note_size = 16, help_size = 15, hint_size = 14;
static const float bare_heading_size = 68, bar_inset = 20;

typedef struct {
    sign sign;
    const menu *menu;
    const menu_content *content;
    menu_layout at;
    float ticks;
} drawing;

static float inner_width(const drawing *d) {
    return d->at.size.x - 2 * MENU_PADDING;
}

static void draw_heading(drawing *d) {
    const menu_content *c = d->content;
    float middle = d->at.size.x / 2, reach = inner_width(d) / 2, rule_y = d->at.heading_y + 38;
    sign_text(&d->sign, wording_capitals(c->heading).text, (vec){middle, d->at.heading_y},
              (lettering){c->tone, heading_size, 0.5f, inner_width(d), true});
    sign_text(&d->sign, c->figure, (vec){middle, d->at.figure_y},
              (lettering){TONE_BRIGHT, figure_size, 0.5f, inner_width(d), true});
    if (c->heading[0])
        sign_line(&d->sign, sign_ink(&d->sign, TONE_FAINT, 1.5f, 0), (vec){middle - reach, rule_y},
                  (vec){middle + reach, rule_y});
}

// Each cell ends at its column, and shrinks rather than run into the one before.
static void draw_cells(drawing *d, const menu_row *row, float y, lettering with) {
    with.align = 1;
    float left = MENU_PADDING + ergo_text_width(row->label, with.height);
    for (int i = 0; i < menu_cell_count(d->content); i++) {
        float right = menu_cell_right(d->content, i);
        with.widest = glm_max(right - left - with.height, with.height);
        sign_text(&d->sign, row->cells[i], (vec){right, y}, with);
        left = row->cells[i][0] ? right : left;
    }
}

static bool has_cells(const menu_row *row) {
    bool found = false;
    for (int i = 0; i < MENU_CELLS; i++)
        found |= row->cells[i][0] != '\0';
    return found;
}

static void draw_notes(drawing *d) {
    for (int i = 0; i < d->content->note_count; i++) {
        const menu_row *note = &d->content->notes[i];
        float y = d->at.notes_top + ((float)i + 0.5f) * NOTE_HEIGHT;
        bool usual = note->tone == TONE_BRIGHT, centred = !has_cells(note);
        lettering with = {note->tone, note_size, centred ? 0.5f : 0, inner_width(d),
                          note->tone == TONE_GOLD};
        draw_cells(d, note, y, with);
        with.tone = usual && !centred ? TONE_QUIET : note->tone;
        sign_text(&d->sign, note->label, (vec){centred ? d->at.size.x / 2 : MENU_PADDING, y}, with);
    }
}

static void draw_highlight(drawing *d) {
    sign *s = &d->sign;
    float height = d->at.row_height - 8;
    vec corner = {bar_inset, menu_row_y(d->menu, &d->at, d->menu->cursor.lit_row) - height / 2};
    vec size = {d->at.size.x - 2 * bar_inset, height};
    float pulse = 0.75f + 0.25f * sine_of(d->ticks / 90);
    sign_box(s, ink_faded(sign_ink(s, TONE_ACCENT, 0, 0), 0.16f), corner, size, 3);
    sign_box(s, ink_faded(sign_ink(s, TONE_ACCENT, 1.5f, 9), 0.7f * pulse), corner, size, 3);
    sign_line(s, sign_ink(s, TONE_PINK, 5, 14), corner, (vec){corner.x, corner.y + height});
}

static void draw_slots(drawing *d, const menu_row *row, float y, lettering with, bool selected) {
    sign *s = &d->sign;
    vec size = {SLOT_WIDTH, d->at.row_height - 18};
    for (int i = 0; i < menu_cell_count(d->content); i++) {
        bool chosen = selected && i == d->menu->cursor.cell;
        vec middle = {menu_cell_right(d->content, i) - size.x / 2, y};
        sign_box(s, chosen ? sign_ink(s, TONE_GOLD, 2, 7) : sign_ink(s, TONE_FAINT, 1.5f, 0),
                 xy_step(middle, size, -0.5f), size, 5);
        sign_text(
            s, row->cells[i], middle,
            (lettering){chosen ? TONE_GOLD : with.tone, note_size, 0.5f, size.x - 16, chosen});
    }
}

static void draw_control(drawing *d, const menu_row *row, float y, lettering with, bool selected) {
    sign *s = &d->sign;
    vec left = {d->at.control_left, y}, right = {d->at.control_right, y};
    tone trim = selected ? TONE_ACCENT : TONE_QUIET;
    if (row->kind == ROW_SLIDER) {
        sign_slider(s, trim, left, d->at.bar_length, row->share);
        with.align = 1;
        sign_text(s, row->cells[0], right, with);
        return;
    }
    sign_chevron(s, trim, (vec){left.x + 4, y}, 0.5f, 8);
    sign_chevron(s, trim, (vec){right.x - 4, y}, 0, 8);
    with.align = 0.5f;
    with.widest = right.x - left.x - 2 * row_size;
    sign_text(s, row->cells[0], xy_lerp(left, right, 0.5f), with);
}

static void draw_row(drawing *d, int index) {
    const menu_row *row = &d->content->rows[index];
    bool selected = index == d->menu->cursor.row && !row->disabled;
    float y = menu_row_y(d->menu, &d->at, (float)index);
    tone usual = row->tone == TONE_BRIGHT ? TONE_PLAIN : row->tone;
    lettering with = {row->disabled ? TONE_FAINT
                      : selected    ? TONE_BRIGHT
                                    : usual,
                      d->content->bare ? bare_row_size : row_size, 0, inner_width(d), selected};
    vec start = {MENU_PADDING, y};
    if (row->kind == ROW_SLOTS)
        draw_slots(d, row, y, with, selected);
    else if (row->kind == ROW_BUTTON)
        draw_cells(d, row, y, with);
    else
        draw_control(d, row, y, with, selected);
    sign_text(&d->sign, row->label, start, with);
}

static void draw_rows(drawing *d) {
    int first = d->menu->cursor.first_shown, shown = d->at.rows_shown, all = d->content->row_count;
    if (all > 0 && !d->content->rows[d->menu->cursor.row].disabled)
        draw_highlight(d);
    for (int i = first; i < first + shown && i < all; i++)
        draw_row(d, i);
    if (shown == all)
        return;
    vec top = {d->at.size.x - bar_inset / 2, d->at.rows_top};
    vec down = {0, (float)shown * d->at.row_height / (float)all};
    sign_line(&d->sign, sign_ink(&d->sign, TONE_FAINT, 3, 0), top, xy_step(top, down, (float)all));
    sign_line(&d->sign, sign_ink(&d->sign, TONE_ACCENT, 3, 5), xy_step(top, down, (float)first),
              xy_step(top, down, (float)(first + shown)));
}

static void draw_help(drawing *d) {
    const menu_content *c = d->content;
    const char *own = c->row_count > 0 ? c->rows[d->menu->cursor.row].help : NULL;
    const char *text = own ? own : c->help;
    int columns = (int)(inner_width(d) / ergo_text_width("m", help_size));
    for (int line = 0; line < HELP_LINES && *text; line++)
        sign_text(&d->sign, wording_next_line(&text, columns).text,
                  (vec){MENU_PADDING, d->at.help_top + ((float)line + 0.5f) * HELP_LINE_HEIGHT},
                  (lettering){.tone = c->bare ? TONE_PLAIN : TONE_QUIET, .height = help_size});
}

// `left` is where they start, in pixels, or 0 to centre them.
static void draw_hints(const menu *m, painter *p, float unit, float left) {
    const char *hints = m->content.hints;
    sign s = {*p, .unit = unit, .opacity = 1};
    vec frame = xy_scale(m->frame, 1 / unit);
    lettering with = {TONE_PLAIN, hint_size, 0.5f, frame.x - 2 * bar_inset, false};
    vec size = {glm_min(ergo_text_width(hints, hint_size), with.widest) + 36, 36};
    vec middle = {left > 0 ? left / unit + (size.x - 36) / 2 : frame.x / 2, frame.y - 30};
    if (hints[0])
        sign_box(&s, sign_ink(&s, TONE_SHADE, 0, 0), xy_step(middle, size, -0.5f), size, 18);
    sign_text(&s, hints, middle, with);
    *p = s.painter;
}

// Darkens the game behind a bare menu, fading out to the right.
static void draw_veil(drawing *d) {
    enum {
        STRIPS = 48
    };
    sign *s = &d->sign;
    float height = d->menu->frame.y, solid = sign_point(s, (vec){0.9f * d->at.size.x, 0}).x;
    float strip = ceilf(d->at.size.x * s->unit / STRIPS / 2.5f), left = 0;
    for (int i = 0; i < STRIPS; i++) {
        float right = floorf(solid) + (float)i * strip;
        float share = glm_smoothstep(0, 1, 1 - (float)i / STRIPS);
        ink shade = {ERGO_LAYER_HUD, {0, 0, 0.002f, 0.92f * share}, 0, 0};
        paint_box(&s->painter, shade, (vec){(left + right) / 2, height / 2},
                  (vec){(right - left) / 2, height / 2}, 0);
        left = right;
    }
}

static void draw_bare_heading(drawing *d) {
    float rule_y = d->at.heading_y + 66;
    sign_text(&d->sign, wording_capitals(d->content->heading).text,
              (vec){MENU_PADDING, d->at.heading_y},
              (lettering){d->content->tone, bare_heading_size, 0, inner_width(d), true});
    sign_line(&d->sign, sign_ink(&d->sign, TONE_PINK, 2.5f, 10), (vec){MENU_PADDING, rule_y},
              (vec){MENU_PADDING + inner_width(d), rule_y});
}

static void draw_picture(drawing *d) {
    const menu_content *c = d->content;
    if (!c->picture)
        return;
    sign inner = d->sign;
    inner.origin = sign_point(&d->sign, (vec){MENU_PADDING, d->at.picture_top});
    c->picture(c->picture_subject, &inner, inner_width(d), (float)d->menu->cursor.age_ticks);
    d->sign.painter = inner.painter;
}

static void draw_list(const menu *m, painter *p, float ticks) {
    drawing d = {.menu = m, .content = &m->content, .at = menu_lay_out(m), .ticks = ticks};
    d.sign = (sign){*p, d.at.origin, d.at.unit, 1};
    bool bare = m->content.bare;
    if (bare)
        draw_veil(&d);
    else
        sign_panel(&d.sign, m->content.tone, (vec){0, 0}, d.at.size);
    float closed = glm_max(1 - (float)m->cursor.age_ticks / opening_ticks, 0);
    d.sign.opacity = 1 - 0.8f * closed;
    d.sign.origin.x += glm_ease_quad_in(closed) * opening_slide * d.at.unit;
    (bare ? draw_bare_heading : draw_heading)(&d);
    draw_notes(&d);
    draw_picture(&d);
    draw_rows(&d);
    draw_help(&d);
    *p = d.sign.painter;
    draw_hints(m, p, d.at.unit, bare ? d.at.origin.x + MENU_PADDING * d.at.unit : 0);
}

ergo_code menu_draw(const menu *m, ergo_world *world, float ticks) {
    painter p = {.world = world};
    if (m->content.cards) {
        cards_draw(m, &p, ticks);
        draw_hints(m, &p, cards_lay_out(m).unit, 0);
    } else {
        draw_list(m, &p, ticks);
    }
    return p.code;
}
