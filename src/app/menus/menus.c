#include "menus/pages.h"

enum {
    GUARD_TICKS = 45,
};

void menus_free(menus *m) {
    run_list_free(&m->replays);
}

void menus_choose_game(menus *m, const game_folder *chosen) {
    m->game = chosen;
    progress_load(m->app->store, chosen, &m->progress);
    m->setup = (game_setup){
        .difficulty = m->progress.difficulty, .ship = m->progress.ship, .mode = m->progress.mode};
}

page_id menus_page(const menus *m) {
    return m->depth > 0 ? m->stack[m->depth - 1].id : PAGES;
}

static const page *top(const menus *m) {
    return m->pages[m->stack[m->depth - 1].id];
}

static void refill(menus *m) {
    if (m->depth == 0)
        return;
    menu_clear(&m->menu.content);
    page_hints(m, &m->menu.content, "{enter|pad_a} select    {escape|pad_b} back");
    top(m)->fill(m, &m->menu.content);
    menu_settle(&m->menu);
}

void menus_reload(menus *m) {
    if (top(m)->enter)
        top(m)->enter(m);
    refill(m);
}

void menus_open(menus *m, page_id id) {
    if (m->depth == MENUS_DEPTH)
        return;
    if (m->depth > 0)
        m->stack[m->depth - 1].cursor = m->menu.cursor;
    m->stack[m->depth++].id = id;
    m->menu.cursor = (menu_cursor){0};
    m->menu.pointer_known = false;
    m->guard_ticks = m->pages[id]->interrupts ? GUARD_TICKS : 0;
    menus_reload(m);
}

void menus_close_to(menus *m, int depth) {
    if (depth > 0 && depth < m->depth)
        m->menu.cursor = m->stack[depth - 1].cursor;
    m->depth = depth < m->depth ? depth : m->depth;
    m->menu.cursor.age_ticks = 0;
    m->menu.pointer_known = false;
    m->capture_ticks = m->guard_ticks = 0;
    m->app->capturing = false;
    refill(m);
}

static void go_back(menus *m) {
    if (m->depth > 1) {
        menus_close_to(m, m->depth - 1);
    } else if (top(m)->stays) {
        m->menu.cursor.row = m->menu.content.row_count - 1; // the way out
    } else {
        m->request = REQUEST_RESUME;
    }
}

static void act(menus *m, const menu_event *event) {
    if (event->kind == MENU_DISMISSED || event->id == DO_BACK) {
        sound_menu(m->app->sound, MENU_SOUND_BACK);
        go_back(m);
        return;
    }
    if (event->kind != MENU_SLID)
        sound_menu(m->app->sound, event->kind == MENU_NUDGED ? MENU_SOUND_MOVE : MENU_SOUND_ACCEPT);
    switch (event->id) {
    case DO_OPEN: menus_open(m, (page_id)event->value); break;
    case DO_REQUEST: m->request = (request_kind)event->value; break;
    case DO_PRESS:
        m->request = REQUEST_PRESS;
        m->pressed = (action)event->value;
        break;
    default: top(m)->act(m, event);
    }
}

// The keys that fire and bomb also select and go back, and the player may still be tapping them.
static input past_guard(menus *m, input in) {
    bool fighting = (in.held | in.pressed) & (input_bit(ACTION_FIRE) | input_bit(ACTION_BOMB));
    if (m->guard_ticks == 0)
        return in;
    m->guard_ticks = fighting ? GUARD_TICKS : m->guard_ticks - 1;
    if (input_pressed(&in, ACTION_FIRE) || input_pressed(&in, ACTION_BOMB))
        in.pressed = 0;
    return in;
}

request_kind menus_tick(menus *m, const input *given) {
    const input guarded = past_guard(m, *given), *in = &guarded;
    m->request = REQUEST_NONE;
    if (m->capture_ticks > 0) {
        m->menu.cursor.lit_row = (float)m->menu.cursor.row;
        top(m)->capture(m, in);
        refill(m);
        return REQUEST_NONE;
    }
    menu_event event = menu_handle(&m->menu, in);
    if (event.kind != MENU_NOTHING)
        act(m, &event);
    else if (event.moved)
        sound_menu(m->app->sound, MENU_SOUND_MOVE);
    else if (input_pressed(in, ACTION_PAUSE) && !m->pages[m->stack[0].id]->stays)
        m->request = REQUEST_RESUME;
    // Any key can change what a page says: full screen, or which device the prompts are for.
    if (event.kind != MENU_NOTHING || event.moved || in->pressed || in->key)
        refill(m);
    return m->request;
}
