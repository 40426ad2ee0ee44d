#include "saves/words.h"

#include <string.h>

static const char padding[] = " \"'";

static int next_letter(const char **text) {
    *text += strspn(*text, " -_");
    int letter = (unsigned char)**text;
    *text += letter != 0;
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool words_same(const char *a, const char *b) {
    for (;;) {
        int letter = next_letter(&a);
        if (letter != next_letter(&b))
            return false;
        if (!letter)
            return true;
    }
}

bool words_number(const char *text, const char *unit, int64_t max, int64_t *number) {
    const char *digit = text;
    int64_t value = 0;
    for (; *digit >= '0' && *digit <= '9' && value <= max; digit++)
        value = value * 10 + (*digit - '0');
    if (digit == text || value > max || (*digit && !(unit && words_same(digit, unit))))
        return false;
    *number = value;
    return true;
}

char *words_trim(char *text) {
    text += strspn(text, padding);
    for (size_t end = strlen(text); end > 0 && strchr(padding, text[end - 1]); end--)
        text[end - 1] = '\0';
    return text;
}

int words_split(char *text, char **pieces, int capacity) {
    int count = 0;
    for (; text; count++) {
        char *comma = strchr(text, ',');
        if (comma)
            *comma = '\0';
        if (count < capacity)
            pieces[count] = words_trim(text);
        text = comma ? comma + 1 : NULL;
    }
    return count;
}
