// Turning values into text for the screen.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    char text[96];
} phrase;

// With commas between the thousands.
phrase wording_count(int64_t count);

// With its first letter, or all of them, in upper case.
phrase wording_title(const char *text);
phrase wording_capitals(const char *text);

// As much as fits of the end of `length` bytes: the end of a name tells it from its neighbours.
phrase wording_end(const char *text, size_t length, size_t columns);

// Takes one line off the front of `*text`, breaking at a space or after a slash if it can.
phrase wording_next_line(const char **text, int columns);
