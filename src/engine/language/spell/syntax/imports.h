// Parses a file and all that it imports. Each file is read once, however many import it.
#pragma once

#include "language/spell/syntax/bundle.h"
#include "language/spell/syntax/syntax.h"
#include "language/styles.h"

enum {
    SPELL_MAX_BYTES = 4 << 20, // of all the files together
    SPELL_MAX_FILES = 64,
    SPELL_MAX_IMPORT_DEPTH = 16,
};

typedef struct {
    const char *name;
    const void *bytes; // of a file, or of a bundle
    size_t size;
    bool on_disk;              // `name` is its path, so its folder may be read
    const style_names *styles; // NULL without a world
} spell_input;

// The first is the input itself.
typedef struct {
    int count;
    bundle_entry entries[SPELL_MAX_FILES];
    const source_file *sources[SPELL_MAX_FILES];
    const syntax *declarations[SPELL_MAX_FILES];
    const char *unread; // the path of one that could not be read, or NULL
} spell_files;

// There are none only if the reading has run out of memory.
void imports_read(reading *r, const spell_input *input, spell_files *files);
