// An INI file of ours, read whole. Its names are unique, so headings are only for the reader, and
// it is parsed a line at a time, so a mistake costs only its own line.
#pragma once

#include "files/file.h"
#include "saves/private.h"

enum {
    LINE_BYTES = 190 // without comments and repeated spaces
};

typedef struct {
    char path[OS_PATH_BYTES];
    file_contents contents; // empty if it is missing, or of no use
    bool exists;
    int version;     // 0 if it states none
    char fault[128]; // if not empty, why it must be kept aside before it is replaced
} document;

typedef struct {
    int number;
    size_t start, comment, end; // in the contents; the comment runs on to the line's ending
    bool malformed;
    char name[LINE_BYTES], value[LINE_BYTES]; // both empty on a line that sets nothing
} document_line;

// Fails only if the file may be there but cannot be read. Call document_free in any case.
ergo_code document_read(document *d, const char *folder, const char *name, int known_version,
                        ergo_error *error);
void document_free(document *d);

// Start with a zeroed line. Returns false after the last.
bool document_next(const document *d, document_line *line);

// Whether the line is a sound statement of the format's version.
bool document_states_version(const document_line *line);

// Replaces the file, keeping a faulty one aside and saying so. Frees `text`.
ergo_code document_write(const store *s, const document *d, buffer *text, ergo_error *error);

// For a faulty file that could not be kept aside.
void document_tell_fault(const store *s, const document *d);
