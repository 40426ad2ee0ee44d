#include "text/utf8.h"

#include <utf8proc.h>

utf8_character utf8_first_of(const char *text, size_t length) {
    utf8proc_int32_t code = UTF8_INVALID;
    utf8proc_ssize_t bytes = utf8proc_iterate(
        (const utf8proc_uint8_t *)text,
        length < UTF8_MOST_BYTES ? (utf8proc_ssize_t)length : UTF8_MOST_BYTES, &code);
    return bytes < 0 ? (utf8_character){UTF8_INVALID, 1} : (utf8_character){code, (size_t)bytes};
}

size_t utf8_match(const char *text, size_t length, int32_t code) {
    utf8_character first = utf8_first_of(text, length);
    return first.code == code ? first.bytes : 0;
}

int utf8_cells(int32_t code) {
    return code == UTF8_INVALID ? 1 : utf8proc_charwidth(code);
}

size_t utf8_start(const char *text, size_t at) {
    for (size_t back = 1; back < UTF8_MOST_BYTES && back <= at; back++)
        if (utf8_first(text + at - back).bytes > back)
            return at - back;
    return at;
}
