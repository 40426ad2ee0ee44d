#include "loop/bindings.h"

#include <string.h>

static const action bound_actions[BINDS] = {
    [BIND_LEFT] = ACTION_LEFT,
    [BIND_RIGHT] = ACTION_RIGHT,
    [BIND_UP] = ACTION_UP,
    [BIND_DOWN] = ACTION_DOWN,
    [BIND_AIM_LEFT] = ACTION_AIM_LEFT,
    [BIND_AIM_RIGHT] = ACTION_AIM_RIGHT,
    [BIND_AIM_UP] = ACTION_AIM_UP,
    [BIND_AIM_DOWN] = ACTION_AIM_DOWN,
    [BIND_FIRE] = ACTION_FIRE,
    [BIND_FOCUS] = ACTION_FOCUS,
    [BIND_BOMB] = ACTION_BOMB,
    [BIND_PAUSE] = ACTION_PAUSE,
    [BIND_RESTART] = ACTION_RESTART,
    [BIND_FULL_SCREEN] = ACTION_FULL_SCREEN,
    [BIND_SCREENSHOT] = ACTION_SCREENSHOT,
    [BIND_FRAME_GRAPH] = ACTION_FRAME_GRAPH,
};

typedef const char *key_table[ACTIONS][5];

// These give way to the player's bindings: someone who fires with Q must not quit with it.
static const key_table tool_keys = {
    [ACTION_QUIT] = {"q", "pad_back"},
    [ACTION_NEXT] = {"n", "page_down", "pad_x"},
    [ACTION_PREVIOUS] = {"backspace", "page_up"},
    [ACTION_FEWER_BULLETS] = {"1"},
    [ACTION_MORE_BULLETS] = {"2"},
    [ACTION_FEWER_PARTICLES] = {"3"},
    [ACTION_MORE_PARTICLES] = {"4"},
    [ACTION_ZOOM_IN] = {"i"},
    [ACTION_ZOOM_OUT] = {"o"},
    [ACTION_BLOOM] = {"b"},
    [ACTION_CULLING] = {"c"},
    [ACTION_HITBOXES] = {"h"},
    [ACTION_OVERLAY] = {"f1"},
    [ACTION_STEP_BACK] = {"comma"},
    [ACTION_STEP_ON] = {"period"},
    [ACTION_SEEK_BACK] = {"left_bracket"},
    [ACTION_SEEK_ON] = {"right_bracket"},
    [ACTION_FROM_START] = {"0"},
    [ACTION_SLOWER] = {"minus", "keypad_subtract"},
    [ACTION_FASTER] = {"equal", "keypad_add"},
    [ACTION_NEXT_SLIDER] = {"5"},
    [ACTION_DEFAULTS] = {"6"},
    [ACTION_SOURCE_UP] = {"7"},
    [ACTION_SOURCE_DOWN] = {"8"},
};

static const key_table menu_keys = {
    [ACTION_CLICK] = {"mouse_left"},
    [ACTION_MENU_LEFT] = {"left", "a", "pad_left"},
    [ACTION_MENU_RIGHT] = {"right", "d", "pad_right"},
    [ACTION_MENU_UP] = {"up", "w", "pad_up"},
    [ACTION_MENU_DOWN] = {"down", "s", "pad_down"},
    [ACTION_MENU_ACCEPT] = {"enter", "keypad_enter", "space", "z", "pad_a"},
    [ACTION_MENU_BACK] = {"escape", "x", "mouse_right", "pad_b"},
    [ACTION_MENU_CLEAR] = {"delete", "backspace", "pad_x"},
};

static uint64_t listed_actions(const key_table table, const char *name) {
    uint64_t actions = 0;
    for (action what = 0; what < ACTIONS; what++)
        for (int i = 0; i < LENGTH_OF(table[what]) && table[what][i]; i++)
            actions |= strcmp(table[what][i], name) == 0 ? input_bit(what) : 0;
    return actions;
}

static uint64_t actions_of(const app *a, int key, const char *name) {
    uint64_t actions = 0;
    for (bind_id what = 0; what < BINDS; what++)
        actions |= settings_binds(&a->settings, what, key) ? input_bit(bound_actions[what]) : 0;
    if (!actions)
        actions = listed_actions(tool_keys, name);
    else if (actions < input_bit(ACTION_AIM_DOWN + 1) && actions >= input_bit(ACTION_AIM_LEFT))
        actions |= listed_actions(tool_keys, name) & ~input_bit(ACTION_QUIT); // no tool aims
    return (a->capturing ? 0 : actions) | listed_actions(menu_keys, name);
}

static void report_all(input_latch *latch, uint64_t actions, bool down) {
    for (action what = 0; what < ACTIONS; what++)
        if (actions & input_bit(what))
            input_report(latch, what, down);
}

static void release(input_latch *latch, int key) {
    for (int i = 0; i < latch->key_count; i++) {
        if (latch->keys[i].key == key) {
            report_all(latch, latch->keys[i].actions, false);
            latch->keys[i] = latch->keys[--latch->key_count];
            return;
        }
    }
}

void bindings_report(input_latch *latch, app *a, int key, bool down) {
    char name[KEY_NAME_BYTES];
    release(latch, key);
    if (!down || !key_name(key, name) || latch->key_count == INPUT_KEYS_DOWN)
        return;
    a->pad_in_use = key >= KEYS_OF_PAD;
    latch->pending.key = key;
    uint64_t actions = actions_of(a, key, name);
    latch->keys[latch->key_count++] = (held_key){key, actions};
    report_all(latch, actions, true);
}

void bindings_report_wheel(input_latch *latch, int direction) {
    uint64_t actions = direction > 0 ? input_bit(ACTION_ZOOM_IN) | input_bit(ACTION_SCROLL_UP)
                                     : input_bit(ACTION_ZOOM_OUT) | input_bit(ACTION_SCROLL_DOWN);
    report_all(latch, actions, true);
    report_all(latch, actions, false);
}
