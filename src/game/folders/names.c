#include "folders/names.h"

#include "basics/count.h"
#include "bytes/checksum.h"
#include "text/utf8.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

enum {
    MARK_BYTES = sizeof "-01234567"
};

static bool is_plain(char c) {
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-' || c == '_';
}

static size_t keep_plain(const char *text, char *name, size_t size) {
    size_t length = 0;
    for (const char *c = text; *c && length + 1 < size; c++) {
        char small = (char)(*c >= 'A' && *c <= 'Z' ? *c - 'A' + 'a' : *c);
        if (is_plain(small) || small == ' ')
            name[length++] = (char)(small == ' ' ? '-' : small);
    }
    name[length] = '\0';
    return length;
}

void name_with_mark(const char *text, uint32_t mark, char *name, size_t size) {
    size_t length = keep_plain(text, name, size - MARK_BYTES + 1);
    snprintf(name + length, MARK_BYTES, "-%08x", (unsigned)mark);
}

void name_for_files(const char *text, char *name, size_t size) {
    keep_plain(text, name, size);
    if (strcmp(name, text) != 0)
        name_with_mark(text, checksum_of(text, strlen(text)), name, size);
}

void name_for_showing(const char *text, char *name, size_t size) {
    size_t length = strlen(text) < size ? strlen(text) : size - 1;
    while (length > 0 && (text[length] & 0xC0) == 0x80)
        length--;
    for (size_t i = 0; i < length; i++)
        name[i] = (char)((unsigned char)text[i] < ' ' || text[i] == 0x7F ? ' ' : text[i]);
    name[length] = '\0';
}

bool names_differ_only_in_case(const char *a, const char *b) {
    while (*a && *b) {
        utf8_character first = utf8_first(a), second = utf8_first(b);
        bool letters = first.code != UTF8_INVALID && second.code != UTF8_INVALID;
        if (letters ? utf8proc_toupper(first.code) != utf8proc_toupper(second.code) : *a != *b)
            return false;
        a += first.bytes;
        b += second.bytes;
    }
    return *a == *b;
}

static bool is_device(const char *name) {
    static const char *const devices[] = {"con", "prn", "aux", "nul", "com0", "lpt0"};
    char stem[sizeof "com0"];
    size_t length = strcspn(name, ".");
    if (length >= sizeof stem)
        return false;
    snprintf(stem, sizeof stem, "%.*s", (int)length, name);
    if (length == 4 && stem[3] >= '1' && stem[3] <= '9')
        stem[3] = '0';
    for (int i = 0; i < COUNT_OF(devices); i++)
        if (names_differ_only_in_case(stem, devices[i]))
            return true;
    return false;
}

bool name_suits_windows(const char *name) {
    for (const char *c = name; *c; c += utf8_first(c).bytes)
        if (utf8_first(c).code < ' ' || strchr("<>:\"/\\|?*", *c))
            return false;
    return name[0] && !strchr(". ", name[strlen(name) - 1]) && !is_device(name);
}
