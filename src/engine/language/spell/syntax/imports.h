// Parses a file and all that it imports. Each file is read once, however many import it.
#pragma once

#include "language/spell/syntax/bundle.h"
#include "language/spell/syntax/syntax.h"
#include "language/styles.h"

#include <ergo/books.h>

enum {
    SPELL_MAX_BYTES = 4 << 20, // of all the files together
    SPELL_MAX_FILES = 64,
    SPELL_MAX_IMPORT_DEPTH = 16,
    SPELL_PATH_BYTES = 256,
};

typedef struct {
    const char *name;
    const void *bytes; // of a file, or of a bundle
    size_t size;
    bool on_disk;              // `name` is its path, so its folder may be read
    const style_names *styles; // NULL without a world
    // For a file of a book: the host's reader, and the path that it knows the file by.
    const ergo_book_desc *book;
    const char *path;
    int *work;    // if given, it gains the terms that reading the file has taken
    bool is_book; // and not one of its patterns
} spell_input;

// The first is the input itself.
typedef struct {
    int count;
    bundle_entry entries[ERGO_MAX_BOOK_FILES];
    const source_file *sources[ERGO_MAX_BOOK_FILES];
    const syntax *declarations[ERGO_MAX_BOOK_FILES];
    const char *unread; // the path of one that could not be read, or NULL
} spell_files;

// Gives the path, with no `.` or `..`, of what the file `from` has named. Returns the fault, or
// NULL.
const char *imports_join(char path[SPELL_PATH_BYTES], const char *from, const char *written);

// There are none only if the reading has run out of memory.
void imports_read(reading *r, const spell_input *input, spell_files *files);
