#include "language/spell/syntax/decoding.h"

#include "text/utf8.h"

#include <string.h>
#include <utf8proc.h>

static int32_t unit_at(const unsigned char *bytes, size_t at) {
    bool big_endian = bytes[0] == 0xFE;
    return bytes[at + !big_endian] << 8 | bytes[at + big_endian];
}

static size_t from_utf16(char *text, const unsigned char *bytes, size_t size) {
    size_t used = 0;
    for (size_t at = 0; at + 1 < size; at += 2) {
        int32_t code = unit_at(bytes, at);
        if (code >> 10 == 0xD800 >> 10 && at + 3 < size) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10) + (unit_at(bytes, at) & 0x3FF);
        }
        used += (size_t)utf8proc_encode_char(code, (utf8proc_uint8_t *)text + used);
    }
    return used;
}

// A zero byte would end the text early, so it becomes another character that means nothing. The
// end-of-file mark of DOS goes.
static size_t tidy(char *text, size_t size) {
    size_t used = 0;
    size -= size > 0 && text[size - 1] == '\x1A';
    for (size_t at = utf8_match(text, size, UTF8_BYTE_ORDER_MARK); at < size; at++)
        if (text[at] != '\r' || at + 1 == size || text[at + 1] != '\n')
            text[used++] = (char)(text[at] == '\r' ? '\n' : text[at] ? text[at] : '\x7F');
    text[used] = '\0';
    return used;
}

source_file *source_decode(reading *r, const char *name, const void *bytes, size_t size) {
    bool wide =
        size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0);
    char *text = reading_take_large(r, (wide ? 2 * size : size) + 1);
    char *own_name = reading_take_large(r, strlen(name) + 1);
    if (!text || !own_name)
        return NULL;
    if (wide)
        size = from_utf16(text, bytes, size);
    else if (size > 0)
        memcpy(text, bytes, size);
    source_file *file = TAKE(r, source_file);
    *file = (source_file){memcpy(own_name, name, strlen(name) + 1), text, .size = tidy(text, size)};
    return file;
}
