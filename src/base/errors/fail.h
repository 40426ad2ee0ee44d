// Failures are values. A function that can fail returns an ergo_code, or NULL, and takes an
// ergo_error last, which the innermost failure fills with one line for the user. Callers pass the
// code up with TRY, and nothing exits or jumps. The functions here return the code, and accept a
// NULL `error`.
#pragma once

#include <ergo/error.h>

#include <stdio.h>

__attribute__((format(printf, 3, 4))) ergo_code fail(ergo_error *error, ergo_code code,
                                                     const char *format, ...);

// The message starts with "FILE:LINE: ", or with "FILE: " when `line` is 0.
__attribute__((format(printf, 5, 6))) ergo_code fail_in_file(ergo_error *error, ergo_code code,
                                                             const char *file, int line,
                                                             const char *format, ...);

enum {
    FAIL_EXCERPT_BYTES = 284
};

// The line at fault, and marks under the place. An ergo_error keeps its size for the programs that
// were built with it, so this lives in the end of `message`, if the message leaves that unused.
typedef struct {
    int column;
    char text[FAIL_EXCERPT_BYTES];
} fail_excerpt;

void fail_add_excerpt(ergo_error *error, const fail_excerpt *excerpt);

// 0 and "" for an error that has none.
int fail_column(const ergo_error *error);
const char *fail_excerpt_text(const ergo_error *error);

// The message and any excerpt, each with a line break.
void fail_print(FILE *stream, const ergo_error *error);

// Returns from the calling function when `call` gives a code other than ERGO_OK.
#define TRY(call)                                                                                  \
    do {                                                                                           \
        ergo_code tried = (call);                                                                  \
        if (tried != ERGO_OK)                                                                      \
            return tried;                                                                          \
    } while (0)
