// Books of one file, whose actor is its `enemy e`.
#pragma once

#include "basics/count.h"
#include "support/theatre.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#define ENEMY(script) "enemy e { " script " }\n"

static inline void open_files(theatre *t, const theatre_file *files) {
    if (!theatre_open(t, files))
        fail_msg("%s\n%s", t->errors[0].message, ergo_error_excerpt(&t->errors[0]));
    ergo_value routine = theatre_routine(t, "enemy", "e");
    ergo_actor_start(&t->actor, t->book, &routine, 1);
}

static inline void open_text(theatre *t, const char *text) {
    open_files(t, (theatre_file[]){{"game.spell", .bytes = text}, {0}});
}

// Returns what was ordered in those ticks.
static inline const char *play(theatre *t, int ticks) {
    ergo_error error;
    t->log[0] = '\0';
    for (int i = 0; i < ticks; i++)
        if (ergo_actor_tick(&t->actor, &t->scene, &error) != ERGO_OK)
            fail_msg("%s", error.message);
    return t->log;
}

static inline const char *react(theatre *t, int event) {
    t->log[0] = '\0';
    assert_int_equal(ergo_actor_react(&t->actor, &t->scene, event, NULL), ERGO_OK);
    return t->log;
}

// A book, and what it orders or what its first error says.
typedef struct {
    const char *text, *expected;
} book_case;

static inline void expect_orders(const book_case *cases, int count, int ticks) {
    for (int i = 0; i < count; i++) {
        theatre t;
        open_text(&t, cases[i].text);
        if (strcmp(play(&t, ticks), cases[i].expected) != 0)
            fail_msg("%s\norders %s\nand not %s", cases[i].text, t.log, cases[i].expected);
        theatre_close(&t);
    }
}
