// What the player is doing, as one small record a tick. Devices report to a latch at any time, and
// the loop samples it once a tick, so a tap shorter than a tick still counts.
#pragma once

#include "system/os.h"

#include <ergo/world.h>

typedef enum {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_AIM_LEFT,
    ACTION_AIM_RIGHT,
    ACTION_AIM_UP,
    ACTION_AIM_DOWN,
    ACTION_FOCUS,
    ACTION_FIRE,
    ACTION_BOMB,
    ACTION_CLICK,
    ACTION_PAUSE,
    ACTION_QUIT,
    ACTION_RESTART,
    ACTION_NEXT,
    ACTION_PREVIOUS,
    ACTION_FEWER_BULLETS,
    ACTION_MORE_BULLETS,
    ACTION_FEWER_PARTICLES,
    ACTION_MORE_PARTICLES,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_BLOOM,
    ACTION_CULLING,
    ACTION_HITBOXES,
    ACTION_OVERLAY,
    ACTION_STEP_BACK,
    ACTION_STEP_ON,
    ACTION_SEEK_BACK,
    ACTION_SEEK_ON,
    ACTION_FROM_START,
    ACTION_SLOWER,
    ACTION_FASTER,
    ACTION_NEXT_SLIDER,
    ACTION_DEFAULTS,
    ACTION_SOURCE_UP,
    ACTION_SOURCE_DOWN,

    // The loop sees to these, on every screen.
    ACTION_FULL_SCREEN,
    ACTION_SCREENSHOT,
    ACTION_FRAME_GRAPH,

    // These cannot be rebound, so that no binding can lock the player out of the menus, which do
    // their own repeating. On a pad: the cross or the left stick, A, B and X.
    ACTION_MENU_LEFT,
    ACTION_MENU_RIGHT,
    ACTION_MENU_UP,
    ACTION_MENU_DOWN,
    ACTION_MENU_ACCEPT,
    ACTION_MENU_BACK,
    ACTION_MENU_CLEAR,
    ACTION_SCROLL_UP,
    ACTION_SCROLL_DOWN,
    ACTIONS,
} action;

typedef struct {
    uint64_t held;     // a bit for each action that was on at any time in this tick
    uint64_t pressed;  // likewise, for each that came on
    ergo_vec2 move;    // no longer than 1
    ergo_vec2 aim;     // the second stick, or zero
    ergo_vec2 pointer; // framebuffer pixels from the top left; with a click, where that was
    int key;           // one that went down, bound or not, as in saves/keys.h; otherwise 0
    bool interrupted;  // the window lost focus or was minimised, a pad was unplugged, or a stall

    const char *dropped; // the path of a file that was dropped on the window, or NULL
} input;

enum {
    INPUT_KEYS_DOWN = 32
};

// A key ends the actions that it started, even if it has been rebound since.
typedef struct {
    int key;
    uint64_t actions;
} held_key;

typedef struct {
    int holders[ACTIONS]; // several keys can share an action
    held_key keys[INPUT_KEYS_DOWN];
    int key_count;
    ergo_vec2 pointer;
    ergo_vec2 move, aim; // the sticks
    char dropped[OS_PATH_BYTES];
    input pending;
} input_latch;

void input_report(input_latch *latch, action what, bool down);
void input_report_drop(input_latch *latch, const char *path);
input input_sample(input_latch *latch);

static inline uint64_t input_bit(action what) {
    return UINT64_C(1) << what;
}

static inline bool input_held(const input *in, action what) {
    return in->held >> what & 1;
}

static inline bool input_pressed(const input *in, action what) {
    return in->pressed >> what & 1;
}

// 1, -1 or 0, for a pair of opposite actions.
static inline int input_nudge(const input *in, action less, action more) {
    return input_pressed(in, more) - input_pressed(in, less);
}

// From a window's coordinates, which differ from its pixels on a scaled display.
ergo_vec2 input_to_pixels(ergo_vec2 position, ergo_vec2 window_size, ergo_vec2 framebuffer_size);
