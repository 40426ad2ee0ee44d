// Where something is in a file of text, and errors that show that place.
#pragma once

#include <ergo/error.h>

#include <stddef.h>

typedef struct {
    const char *name; // as messages give it
    const char *text; // terminated, with "\n" for every line break
    size_t size;
    int order;       // among the files of one pattern
    int imported_at; // the line of the first of them that leads here, or 0 in that one
} source_file;

typedef struct {
    const source_file *file;
    int line;
    int offset, length; // in bytes
} source_place;

// From the start of one to the end of the other.
source_place source_span(source_place first, source_place last);

// The message is "FILE:LINE:COLUMN: cause", and its excerpt is the line with the place marked.
ergo_code source_fail(ergo_error *error, ergo_code code, source_place place, const char *cause);
