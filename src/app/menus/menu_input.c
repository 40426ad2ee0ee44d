#include "basics/floats.h"
#include "menus/cards.h"
#include "menus/menu_layout.h"

enum {
    REPEAT_DELAY_TICKS = 22,
    REPEAT_TICKS = 4,
    WHEEL_ROWS = 2,
    PAGE_ROWS = 8,
};

static const float lit_easing = 0.45f;
static const float slider_reach = 16; // past the ends of its bar

static int within(int value, int low, int high) {
    return value > high ? (high > low ? high : low) : value < low ? low : value;
}

// The nearest row that can be selected, from `row` on in a direction, or -1.
static int selectable(const menu_content *c, int row, int direction) {
    for (; row >= 0 && row < c->row_count; row += direction)
        if (!c->rows[row].disabled)
            return row;
    return -1;
}

static void select_near(menu *m, int row, int direction) {
    row = within(row, 0, m->content.row_count - 1);
    int found = selectable(&m->content, row, direction);
    found = found < 0 ? selectable(&m->content, row, -direction) : found;
    m->cursor.row = found < 0 ? 0 : found;
}

static void keep_in_view(menu *m, const menu_layout *at) {
    menu_cursor *c = &m->cursor;
    c->first_shown = within(c->first_shown, c->row - at->rows_shown + 1, c->row);
    c->first_shown = within(c->first_shown, 0, m->content.row_count - at->rows_shown);
    c->lit_row =
        glm_clamp(c->lit_row, (float)c->first_shown, (float)(c->first_shown + at->rows_shown - 1));
}

void menu_settle(menu *m) {
    select_near(m, m->cursor.row, 1);
    menu_layout at = menu_lay_out(m);
    if (m->content.cards)
        cards_settle(m);
    else
        keep_in_view(m, &at);
    if (m->cursor.age_ticks > 0)
        return;
    m->cursor.lit_row = m->content.cards ? 1 : (float)m->cursor.row;
    m->held_ticks = 0;
    m->dragging = false;
}

// Only a key that went down on this menu repeats: not one that was flying the ship.
static bool repeats(menu *m, const input *in) {
    for (action what = ACTION_MENU_LEFT; what <= ACTION_MENU_DOWN; what++) {
        if (input_pressed(in, what)) {
            m->repeating = what;
            m->held_ticks = 1;
            return false;
        }
    }
    m->held_ticks = m->held_ticks > 0 && input_held(in, m->repeating) ? m->held_ticks + 1 : 0;
    return m->held_ticks > REPEAT_DELAY_TICKS && m->held_ticks % REPEAT_TICKS == 0;
}

// A press goes round the ends, and a held key stops at them.
static void move(menu *m, int direction, bool wraps) {
    int next = selectable(&m->content, m->cursor.row + direction, direction);
    if (next >= 0)
        m->cursor.row = next;
    else if (wraps)
        select_near(m, direction > 0 ? 0 : m->content.row_count - 1, direction);
}

static void scroll(menu *m, const menu_layout *at, int direction) {
    menu_cursor *c = &m->cursor;
    int first =
        within(c->first_shown + direction * WHEEL_ROWS, 0, m->content.row_count - at->rows_shown);
    if (first == c->first_shown)
        move(m, direction, false);
    else
        select_near(m, c->row + first - c->first_shown, direction);
    c->first_shown = first;
}

static menu_event nudge(int direction) {
    return (menu_event){.kind = MENU_NUDGED, .direction = direction};
}

static menu_event follow_keys(menu *m, const menu_layout *at, input in, bool repeated) {
    int down = input_nudge(&in, ACTION_MENU_UP, ACTION_MENU_DOWN);
    int right = input_nudge(&in, ACTION_MENU_LEFT, ACTION_MENU_RIGHT);
    int wheel = input_nudge(&in, ACTION_SCROLL_UP, ACTION_SCROLL_DOWN);
    int pages = input_nudge(&in, ACTION_PREVIOUS, ACTION_NEXT);
    bool clearing = input_pressed(&in, ACTION_MENU_CLEAR);
    if (down)
        move(m, down, !repeated);
    else if (wheel)
        scroll(m, at, wheel);
    else if (pages && !clearing && at->rows_shown < m->content.row_count)
        select_near(m, m->cursor.row + pages * PAGE_ROWS, pages);

    row_kind kind = m->content.rows[m->cursor.row].kind;
    if (kind == ROW_SLOTS)
        m->cursor.cell = within(m->cursor.cell + right, 0, menu_cell_count(&m->content) - 1);
    else if (right && kind != ROW_BUTTON)
        return nudge(right);
    if (clearing && kind == ROW_SLOTS)
        return (menu_event){.kind = MENU_CLEARED};
    if (!input_pressed(&in, ACTION_MENU_ACCEPT) || kind == ROW_SLIDER)
        return (menu_event){0};
    return kind == ROW_CHOICE ? nudge(1) : (menu_event){.kind = MENU_ACCEPTED};
}

// Returns whether the point is on a row that can be selected.
static bool point_at(menu *m, const menu_layout *at, vec point) {
    float place = (point.y - at->rows_top) / at->row_height;
    if (point.x < 0 || point.x > at->size.x || place < 0 || place >= (float)at->rows_shown)
        return false;
    int row = m->cursor.first_shown + (int)place;
    if (m->content.rows[row].disabled)
        return false;
    m->cursor.row = row;
    if (m->content.rows[row].kind != ROW_SLOTS)
        return true;
    m->cursor.cell = 0;
    while (m->cursor.cell < menu_cell_count(&m->content) - 1 &&
           point.x > menu_cell_right(&m->content, m->cursor.cell))
        m->cursor.cell++;
    return true;
}

static menu_event slide(const menu_layout *at, float x) {
    return (menu_event){.kind = MENU_SLID,
                        .share = glm_clamp_zo((x - at->control_left) / at->bar_length)};
}

static menu_event click(menu *m, const menu_layout *at, float x) {
    bool on_control = x > at->control_left - slider_reach;
    switch (m->content.rows[m->cursor.row].kind) {
    case ROW_CHOICE:
        return nudge(on_control && x < glm_lerp(at->control_left, at->control_right, 0.3f) ? -1
                                                                                           : 1);
    case ROW_SLIDER:
        m->dragging = on_control && x < at->control_left + at->bar_length + slider_reach;
        return m->dragging ? slide(at, x) : (menu_event){0};
    default: return (menu_event){.kind = MENU_ACCEPTED};
    }
}

static menu_event follow_pointer(menu *m, const menu_layout *at, const input *in, bool moved) {
    bool clicked = input_pressed(in, ACTION_CLICK);
    m->dragging &= input_held(in, ACTION_CLICK) && !clicked;
    if (m->frame.y <= 0 || !(moved || clicked))
        return (menu_event){0};
    vec point = xy_scale(xy_sub(in->pointer, at->origin), 1 / at->unit);
    if (m->dragging)
        return slide(at, point.x);
    return point_at(m, at, point) && clicked ? click(m, at, point.x) : (menu_event){0};
}

static menu_event handle_list(menu *m, const input *in, bool repeated, bool pointer_moved) {
    menu_layout at = menu_lay_out(m);
    keep_in_view(m, &at);
    menu_event event = follow_pointer(m, &at, in, pointer_moved);
    if (event.kind == MENU_NOTHING && !m->dragging)
        event = follow_keys(m, &at, *in, repeated);
    m->cursor.lit_row = glm_lerp(m->cursor.lit_row, (float)m->cursor.row, lit_easing);
    keep_in_view(m, &at);
    return event;
}

menu_event menu_handle(menu *m, const input *in) {
    menu_cursor *c = &m->cursor;
    c->age_ticks += c->age_ticks < ERGO_MAX_TICKS;
    if (input_pressed(in, ACTION_MENU_BACK))
        return (menu_event){.kind = MENU_DISMISSED};
    if (selectable(&m->content, 0, 1) < 0)
        return (menu_event){0};
    // A pointer that lies still selects nothing, so it never fights the keys.
    bool moved = m->pointer_known && !vec_is_zero(xy_sub(in->pointer, m->pointer));
    m->pointer = in->pointer;
    m->pointer_known = true;
    bool repeated = repeats(m, in);
    input keys = *in;
    keys.pressed |= repeated ? input_bit(m->repeating) : 0;
    menu_cursor before = *c;
    menu_event event = (m->content.cards ? cards_handle : handle_list)(m, &keys, repeated, moved);
    event.moved = c->row != before.row || c->cell != before.cell;
    event.id = m->content.rows[c->row].id;
    event.value = m->content.rows[c->row].value;
    event.cell = c->cell;
    return event;
}
