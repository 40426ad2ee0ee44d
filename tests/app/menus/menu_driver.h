// A player at the menus, with real keys and no window. The test that includes it supplies the two
// functions declared first.
#pragma once

#include "game/saves/support.h"
#include "loop/bindings.h"
#include "menus/menus.h"

#include <stdio.h>
#include <string.h>

static void run_tick(const input *in);
static menus *shown(void);

static app shared;
static input_latch latch;

static inline void start_app(void) {
    latch = (input_latch){0};
    app_start_bare(&shared);
    app_use_files(&shared, &files);
}

static inline void wait_ticks(int ticks) {
    for (int i = 0; i < ticks; i++) {
        input in = input_sample(&latch);
        run_tick(&in);
    }
}

static inline void hold(const char *key, bool down) {
    assert_int_not_equal(key_named(key), KEY_NONE);
    bindings_report(&latch, &shared, key_named(key), down);
}

static inline void tap(const char *key) {
    hold(key, true);
    hold(key, false);
    wait_ticks(1);
}

static inline const menu_content *content(void) {
    return &shown()->menu.content;
}

static inline const menu_row *selected(void) {
    return &content()->rows[shown()->menu.cursor.row];
}

// Or -1.
static inline int row_called(const char *label) {
    for (int i = 0; i < content()->row_count; i++)
        if (strcmp(content()->rows[i].label, label) == 0)
            return i;
    return -1;
}

static inline void go_to(const char *label) {
    assert_int_not_equal(row_called(label), -1);
    if ((content()->rows[row_called(label)].kind == ROW_CARD) != (selected()->kind == ROW_CARD))
        tap("down");
    for (int i = 0; i < content()->row_count && strcmp(selected()->label, label) != 0; i++)
        tap(content()->cards ? "right" : "down");
    assert_string_equal(selected()->label, label);
}

static inline void choose(const char *label) {
    go_to(label);
    tap("enter");
}

// From the title.
static inline void choose_classic(const char *title) {
    choose("Classic");
    choose(title);
}

static inline void click_at(vec pixel) {
    latch.pointer = pixel;
    tap("mouse_left");
}

// Every note, as "label cell|label cell|".
static inline const char *notes(void) {
    static char text[4096];
    size_t length = 0;
    text[0] = '\0';
    for (int i = 0; i < content()->note_count; i++)
        length += (size_t)snprintf(text + length, sizeof text - length, "%s %s|",
                                   content()->notes[i].label, content()->notes[i].cells[0]);
    return text;
}
