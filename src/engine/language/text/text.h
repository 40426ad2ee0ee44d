// UTF-8 text as authors type it, and as messages show it. Nothing here depends on the locale.
#pragma once

#include <stdbool.h>
#include <stddef.h>

static inline bool text_is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool text_is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

// How many of the first `length` bytes are leading blanks.
size_t text_leading_blanks(const char *text, size_t length);
const char *text_skip_blanks(const char *text);

int text_line_breaks(const char *text, size_t length);

// Whether `text` is `word`, give or take blanks at either end.
bool text_is(const char *text, const char *word);

// The start of a text, with each run of blanks as one space: short enough to leave room in a
// message for the cause.
typedef struct {
    char text[88];
} text_excerpt;

text_excerpt text_excerpt_of(const char *text);

// A search for the known name that `written` most resembles. Set `written`, then offer each name.
typedef struct {
    const char *written;
    const char *name; // the best so far, or NULL
    int distance;     // in slips of the keyboard; a change of case is none
} text_nearest;

void text_offer(text_nearest *nearest, const char *name);
