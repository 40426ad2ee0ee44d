#include "saves/document.h"

#include "saves/words.h"
#include "text/utf8.h"

#include <limits.h>
#include <stdio.h>

enum {
    MAX_DOCUMENT_BYTES = 1 << 20
};

static size_t match_at(const file_contents *text, size_t at, int32_t character) {
    return utf8_match(text->bytes + at, text->size - at, character);
}

static size_t find_any(const file_contents *text, size_t at, const char *wanted) {
    while (at < text->size && !strchr(wanted, text->bytes[at]))
        at++;
    return at;
}

static size_t space_at(const file_contents *text, size_t at) {
    return match_at(text, at, ' ') + match_at(text, at, '\t') +
           match_at(text, at, UTF8_NO_BREAK_SPACE);
}

// Copies a line up to its comment, with single spaces and no indentation. Returns false if it
// does not fit.
static bool tidy(const file_contents *text, document_line *line, char tidied[LINE_BYTES]) {
    size_t stop = find_any(text, line->start, ";#\r\n");
    size_t length = 0;
    line->comment = line->start;
    for (size_t at = line->start; at < stop;) {
        if (space_at(text, at)) {
            at += space_at(text, at);
            continue;
        }
        if (length + 2 >= LINE_BYTES)
            return false;
        if (length > 0 && at > line->comment)
            tidied[length++] = ' ';
        tidied[length++] = text->bytes[at++];
        line->comment = at;
    }
    tidied[length] = '\0';
    return true;
}

// Blank lines and [headings] are well formed, and have no name.
static bool take_pair(char *tidied, document_line *line) {
    if (tidied[0] == '\0' || tidied[0] == '[')
        return tidied[0] == '\0' || strchr(tidied, ']');
    size_t length = strcspn(tidied, "=:");
    if (tidied[length] == '\0')
        return false;
    snprintf(line->value, sizeof line->value, "%s", words_trim(tidied + length + 1));
    length -= length > 0 && tidied[length - 1] == ' ';
    snprintf(line->name, sizeof line->name, "%.*s", (int)length, tidied);
    return length > 0;
}

bool document_next(const document *d, document_line *line) {
    const file_contents *text = &d->contents;
    if (line->end >= text->size)
        return false;
    size_t start = line->end + match_at(text, line->end, UTF8_BYTE_ORDER_MARK);
    *line = (document_line){.number = line->number + 1, .start = start};
    line->end = find_any(text, start, "\r\n");
    line->end += match_at(text, line->end, '\r');
    line->end += match_at(text, line->end, '\n');
    char tidied[LINE_BYTES];
    line->malformed = !tidy(text, line, tidied) || !take_pair(tidied, line);
    return true;
}

static int version_on(const document_line *line) {
    int64_t version = 0;
    if (words_same(line->name, "version"))
        words_number(line->value, NULL, INT_MAX, &version);
    return (int)version;
}

bool document_states_version(const document_line *line) {
    return version_on(line) > 0;
}

static void judge(document *d, int known_version) {
    if (memchr(d->contents.bytes, 0, d->contents.size)) {
        snprintf(d->fault, sizeof d->fault, "it is damaged, or is not UTF-8 text");
        return;
    }
    for (document_line line = {0}; document_next(d, &line);)
        if (version_on(&line) > d->version)
            d->version = version_on(&line);
    if (d->version > known_version)
        snprintf(d->fault, sizeof d->fault, "it is from a newer Ergosphere (format %d, not %d)",
                 d->version, known_version);
}

ergo_code document_read(document *d, const char *folder, const char *name, int known_version,
                        ergo_error *error) {
    *d = (document){0};
    TRY(store_path(folder, name, d->path, error));
    uint64_t size = 0;
    d->exists = os_file_size(d->path, &size);
    if (!d->exists && errno == ENOENT)
        return ERGO_OK;
    if (!d->exists)
        return fail_in_file(error, ERGO_FILE, d->path, 0, "cannot read: %s", strerror(errno));
    if (size > MAX_DOCUMENT_BYTES) {
        snprintf(d->fault, sizeof d->fault, "it is damaged: it is far too large");
        return ERGO_OK;
    }
    TRY(file_read(d->path, MAX_DOCUMENT_BYTES, &d->contents, error));
    judge(d, known_version);
    if (d->fault[0])
        document_free(d);
    return ERGO_OK;
}

void document_free(document *d) {
    free(d->contents.bytes);
    d->contents = (file_contents){0};
}

ergo_code document_write(const store *s, const document *d, buffer *text, ergo_error *error) {
    if (!d->fault[0])
        return store_write(d->path, text, NULL, error);
    char aside[OS_PATH_BYTES];
    TRY(store_write(d->path, text, aside, error));
    ergo_error news;
    fail_in_file(&news, ERGO_FILE, d->path, 0, "%s; it has been kept as %s", d->fault,
                 os_file_name(aside));
    store_tell(s, &news);
    return ERGO_OK;
}

void document_tell_fault(const store *s, const document *d) {
    ergo_error news;
    fail_in_file(&news, ERGO_FILE, d->path, 0, "%s; it has been left as it is", d->fault);
    store_tell(s, &news);
}
