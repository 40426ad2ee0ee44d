// Lists of words between spaces, as a host writes them.
#include "language/book/binder.h"

#include <stdio.h>
#include <string.h>

// Moves to the next word, and returns its length; 0 after the last.
static size_t next_word(const char **words, size_t length) {
    if (!*words)
        return 0;
    *words += length + strspn(*words + length, " ");
    return strcspn(*words, " ");
}

#define EACH_WORD(words, length) for (size_t(length) = 0; ((length) = next_word(&(words), length));)

int word_place(const char *words, const char *word) {
    int place = 0;
    EACH_WORD(words, length) {
        if (strncmp(words, word, length) == 0 && !word[length])
            return place;
        place++;
    }
    return -1;
}

void offer_words(binder *b, const char *words, text_nearest *nearest) {
    EACH_WORD(words, length)
    text_offer(nearest, symbol_of(b->lowering.reading, words, length)->text);
}

void mark_words(binder *b, const char *words) {
    EACH_WORD(words, length)
    own_meaning(b, symbol_of(b->lowering.reading, words, length))->is_word = true;
}

void join_words(char *text, size_t room, const char *words) {
    text[0] = '\0';
    EACH_WORD(words, length) {
        const char *rest = words;
        size_t used = strlen(text);
        snprintf(text + used, room - used, "%s%.*s",
                 used == 0                  ? ""
                 : next_word(&rest, length) ? ", "
                                            : " or ",
                 (int)length, words);
    }
}
