#include "ui/wording.h"

#include "text/utf8.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

phrase wording_count(int64_t count) {
    char digits[24];
    phrase made = {""};
    int length = snprintf(digits, sizeof digits, "%" PRId64, count);
    for (int from = 0, to = 0; from < length; from++) {
        if (from > (count < 0) && (length - from) % 3 == 0)
            made.text[to++] = ',';
        made.text[to++] = digits[from];
    }
    return made;
}

static phrase raised(const char *text, size_t letters) {
    phrase made;
    snprintf(made.text, sizeof made.text, "%s", text);
    for (size_t i = 0; i < letters && made.text[i]; i++)
        made.text[i] = (char)toupper((unsigned char)made.text[i]);
    return made;
}

phrase wording_title(const char *text) {
    return raised(text, 1);
}

phrase wording_capitals(const char *text) {
    return raised(text, SIZE_MAX);
}

phrase wording_end(const char *text, size_t length, size_t columns) {
    phrase made;
    size_t cut = length > columns ? length - columns + strlen("...") : 0;
    while (cut > 0 && cut < length && utf8_start(text, cut) != cut)
        cut++;
    snprintf(made.text, sizeof made.text, "%s%.*s", cut ? "..." : "", (int)(length - cut),
             text + cut);
    return made;
}

static int place_to_break(const char *text, int columns) {
    for (int at = columns; at > 0 && at >= columns / 2; at--)
        if (text[at] == ' ' || text[at - 1] == '/')
            return at;
    size_t at = utf8_start(text, (size_t)columns);
    return (int)(at > 0 ? at : utf8_first(text).bytes);
}

phrase wording_next_line(const char **text, int columns) {
    const char *start = *text;
    int length = (int)strlen(start);
    if (length > columns)
        length = place_to_break(start, columns);
    phrase line;
    snprintf(line.text, sizeof line.text, "%.*s", length, start);
    *text += length + (start[length] == ' ');
    return line;
}
