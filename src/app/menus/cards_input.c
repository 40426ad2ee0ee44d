#include "basics/floats.h"
#include "menus/cards.h"

static const float lit_easing = 0.3f;

// Within its strip. A press goes round the ends, and a held key stops at them.
static int beside(const menu *m, const cards_layout *at, int direction, bool wraps) {
    int row = m->cursor.row, next = row + direction;
    int first = row < at->count ? 0 : at->count;
    int last = (row < at->count ? at->count : m->content.row_count) - 1;
    if (next >= first && next <= last)
        return next;
    return !wraps ? row : next < first ? last : first;
}

// Each strip keeps its place.
static int across(const menu *m, const cards_layout *at) {
    int other = m->cursor.cell;
    if (m->cursor.row >= at->count)
        return other < at->count ? other : 0;
    return other >= at->count && other < m->content.row_count ? other : at->count;
}

// Or -1.
static int row_under(const menu *m, const cards_layout *at, vec point) {
    for (int row = 0; row < m->content.row_count; row++) {
        menu_box box = cards_box(m, at, row);
        vec inside = xy_sub(point, box.corner);
        if (inside.x >= 0 && inside.y >= 0 && inside.x < box.size.x && inside.y < box.size.y)
            return row;
    }
    return -1;
}

// A click beside the cards, where the arrows are, goes to the next that is not on show.
static int row_beyond(const menu *m, const cards_layout *at, vec point) {
    int first = m->cursor.first_shown, last = first + at->shown - 1;
    menu_box left = cards_box(m, at, first), right = cards_box(m, at, last);
    if (point.y < left.corner.y || point.y > left.corner.y + left.size.y)
        return m->cursor.row;
    if (point.x < left.corner.x && first > 0)
        return first - 1;
    return point.x > right.corner.x + right.size.x && last + 1 < at->count ? last + 1
                                                                           : m->cursor.row;
}

static void go_to(menu *m, const cards_layout *at, int row) {
    menu_cursor *c = &m->cursor;
    if (row == c->row)
        return;
    if ((row < at->count) != (c->row < at->count))
        c->cell = c->row;
    c->last_row = c->row;
    c->row = row;
    c->lit_row = 0;
}

menu_event cards_handle(menu *m, const input *in, bool repeated, bool pointer_moved) {
    cards_layout at = cards_lay_out(m);
    vec point = xy_scale(xy_sub(in->pointer, at.origin), 1 / at.unit);
    bool clicked = input_pressed(in, ACTION_CLICK) && m->frame.y > 0;
    int under = clicked || (pointer_moved && m->frame.y > 0) ? row_under(m, &at, point) : -1;
    int right = input_nudge(in, ACTION_MENU_LEFT, ACTION_MENU_RIGHT);
    int wheel = input_nudge(in, ACTION_SCROLL_UP, ACTION_SCROLL_DOWN);
    if (under >= 0 || clicked)
        go_to(m, &at, under >= 0 ? under : row_beyond(m, &at, point));
    else if (right || wheel)
        go_to(m, &at, beside(m, &at, right ? right : wheel, right && !repeated));
    else if (input_nudge(in, ACTION_MENU_UP, ACTION_MENU_DOWN) && !repeated)
        go_to(m, &at, across(m, &at));
    m->cursor.lit_row = glm_lerp(m->cursor.lit_row, 1, lit_easing);
    cards_settle(m);
    bool accepted = clicked ? under >= 0 : input_pressed(in, ACTION_MENU_ACCEPT);
    return (menu_event){.kind = accepted ? MENU_ACCEPTED : MENU_NOTHING};
}
