#include "errors/fail.h"

#include "text/utf8.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

// A message cut at the end of its buffer must not end inside a UTF-8 sequence.
static void trim_cut_character(char *message) {
    size_t end = strlen(message);
    while (end > 0 && utf8_first(message + utf8_start(message, end - 1)).code == UTF8_INVALID)
        end--;
    message[end] = '\0';
}

__attribute__((format(printf, 2, 0))) static void append(ergo_error *error, const char *format,
                                                         va_list arguments) {
    size_t used = strlen(error->message);
    size_t room = sizeof error->message - used;
    if ((size_t)vsnprintf(error->message + used, room, format, arguments) >= room)
        trim_cut_character(error->message);
    for (char *c = error->message; *c; c++)
        if ((unsigned char)*c < ' ')
            *c = ' ';
}

ergo_code fail(ergo_error *error, ergo_code code, const char *format, ...) {
    if (error) {
        *error = (ergo_error){.code = code};
        va_list arguments;
        va_start(arguments, format);
        append(error, format, arguments);
        va_end(arguments);
    }
    return code;
}

ergo_code fail_in_file(ergo_error *error, ergo_code code, const char *file, int line,
                       const char *format, ...) {
    if (error) {
        if (line > 0)
            fail(error, code, "%s:%d: ", file, line);
        else
            fail(error, code, "%s: ", file);
        error->line = line;
        va_list arguments;
        va_start(arguments, format);
        append(error, format, arguments);
        va_end(arguments);
    }
    return code;
}

enum {
    EXCERPT_START = sizeof((ergo_error *)0)->message - sizeof(fail_excerpt)
};

static bool has_room_for_excerpt(const ergo_error *error) {
    return error && memchr(error->message, '\0', EXCERPT_START);
}

void fail_add_excerpt(ergo_error *error, const fail_excerpt *excerpt) {
    if (has_room_for_excerpt(error))
        memcpy(error->message + EXCERPT_START, excerpt, sizeof *excerpt);
}

int fail_column(const ergo_error *error) {
    int column = 0;
    if (has_room_for_excerpt(error) && error->code != ERGO_OK)
        memcpy(&column, error->message + EXCERPT_START, sizeof column);
    return column;
}

const char *fail_excerpt_text(const ergo_error *error) {
    return fail_column(error) ? error->message + EXCERPT_START + offsetof(fail_excerpt, text) : "";
}

void fail_print(FILE *stream, const ergo_error *error) {
    const char *excerpt = fail_excerpt_text(error);
    fprintf(stream, "%s\n%s%s", error->message, excerpt, *excerpt ? "\n" : "");
}
