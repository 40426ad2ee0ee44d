// Reading what people type, in the same way in every locale.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Letter case, spaces, hyphens and underscores do not count.
bool words_same(const char *a, const char *b);

// Decimal digits, which may be followed by `unit` and by nothing else.
bool words_number(const char *text, const char *unit, int64_t max, int64_t *number);

// Cuts `text` at its commas, in place, and trims the pieces of spaces and quotes. Returns how many
// there are, even if that is more than `capacity`.
int words_split(char *text, char **pieces, int capacity);

char *words_trim(char *text);
