// Turning values into text for the screen.
#pragma once

#include <stdint.h>

typedef struct {
    char text[96];
} phrase;

// With commas between the thousands.
phrase wording_count(int64_t count);

// With its first letter, or all of them, in upper case.
phrase wording_title(const char *text);
phrase wording_capitals(const char *text);

// Takes one line off the front of `*text`, breaking at a space or after a slash if it can.
phrase wording_next_line(const char **text, int columns);
