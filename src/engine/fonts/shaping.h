// Text as it is stored, made into characters as they are drawn, from left to right.
//
// Accents are composed with their letters, Arabic letters take the forms that join them, runs of
// right-to-left scripts are reversed, and invisible formatting characters are dropped. All of that
// goes by Unicode's tables, not by a font's, so Indic conjuncts and ligatures are not formed.
#pragma once

enum {
    SHAPING_MOST_BYTES = 16384
};

// Returns a string to free; or NULL if the text is to be drawn as it stands: it is Latin, it is
// longer than the limit, or it is not valid UTF-8.
char *shaping_apply(const char *text);
