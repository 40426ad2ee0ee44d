#include "folders/names.h"

#include "bytes/checksum.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum {
    MARK_BYTES = sizeof "-01234567"
};

static bool is_plain(char c) {
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-' || c == '_';
}

void name_for_files(const char *text, char *name, size_t size) {
    size_t length = 0;
    for (const char *c = text; *c && length + 1 < size; c++) {
        char small = (char)(*c >= 'A' && *c <= 'Z' ? *c - 'A' + 'a' : *c);
        if (is_plain(small) || small == ' ')
            name[length++] = (char)(small == ' ' ? '-' : small);
    }
    name[length] = '\0';
    if (strcmp(name, text) == 0)
        return;
    length = length < size - MARK_BYTES ? length : size - MARK_BYTES;
    snprintf(name + length, MARK_BYTES, "-%08x", (unsigned)checksum_of(text, strlen(text)));
}

void name_for_showing(const char *text, char *name, size_t size) {
    size_t length = strlen(text) < size ? strlen(text) : size - 1;
    while (length > 0 && (text[length] & 0xC0) == 0x80)
        length--;
    for (size_t i = 0; i < length; i++)
        name[i] = (char)((unsigned char)text[i] < ' ' || text[i] == 0x7F ? ' ' : text[i]);
    name[length] = '\0';
}
