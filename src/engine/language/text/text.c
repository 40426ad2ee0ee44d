#include "language/text/text.h"

#include "text/utf8.h"

#include <string.h>

enum {
    COMPARED_BYTES = 32
};

// The no-break space comes with text pasted from web pages, and the ideographic space with
// Japanese keyboards. Neither can be told from a space in an editor.
static size_t blank_size(const char *text, size_t length) {
    if (*text == ' ' || *text == '\t' || *text == '\n' || *text == '\r')
        return 1;
    utf8_character first = utf8_first_of(text, length);
    bool blank = first.code == UTF8_NO_BREAK_SPACE || first.code == UTF8_IDEOGRAPHIC_SPACE;
    return blank ? first.bytes : 0;
}

size_t text_leading_blanks(const char *text, size_t length) {
    size_t count = 0;
    while (count < length) {
        size_t size = blank_size(text + count, length - count);
        if (size == 0)
            break;
        count += size;
    }
    return count;
}

const char *text_skip_blanks(const char *text) {
    return text + text_leading_blanks(text, (size_t)-1);
}

int text_line_breaks(const char *text, size_t length) {
    int count = 0;
    for (size_t i = 0; i < length; i++)
        count += text[i] == '\n';
    return count;
}

bool text_is(const char *text, const char *word) {
    text = text_skip_blanks(text);
    size_t length = strlen(word);
    return strncmp(text, word, length) == 0 && *text_skip_blanks(text + length) == '\0';
}

text_excerpt text_excerpt_of(const char *text) {
    text_excerpt excerpt = {{0}};
    const size_t room = sizeof excerpt.text - sizeof "...";
    size_t used = 0;
    text = text_skip_blanks(text);
    while (*text) {
        const char *word = text_skip_blanks(text);
        size_t bytes = word == text ? utf8_first(text).bytes : 1;
        if (!*word)
            break;
        if (used + bytes > room) {
            memcpy(excerpt.text + used, "...", sizeof "...");
            break;
        }
        memcpy(excerpt.text + used, word == text ? text : " ", bytes);
        used += bytes;
        text = word == text ? text + bytes : word;
    }
    return excerpt;
}

static int fold_case(const char *text, char folded[COMPARED_BYTES]) {
    int length = 0;
    for (; length < COMPARED_BYTES && text[length]; length++) {
        char c = text[length];
        folded[length] = (char)(text_is_letter(c) ? c | ('a' - 'A') : c);
    }
    return length;
}

static int least(int a, int b) {
    return a < b ? a : b;
}

// Counts insertions, deletions, replacements and swaps of neighbours.
static int edit_distance(const char *first, const char *second) {
    char a[COMPARED_BYTES], b[COMPARED_BYTES];
    int rows = fold_case(first, a), columns = fold_case(second, b);
    int cost[COMPARED_BYTES + 1][COMPARED_BYTES + 1];
    for (int i = 0; i <= COMPARED_BYTES; i++)
        cost[i][0] = cost[0][i] = i;
    for (int i = 1; i <= rows; i++)
        for (int j = 1; j <= columns; j++) {
            int best = least(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = least(best, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = least(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    return cost[rows][columns];
}

void text_offer(text_nearest *nearest, const char *name) {
    int distance = edit_distance(nearest->written, name);
    if (!nearest->name || distance < nearest->distance) {
        nearest->name = name;
        nearest->distance = distance;
    }
}
