// What the stages of tree_read share. xml.c turns bytes into elements, grammar.c checks each
// element's shape, read.c makes a node of it with expression.c, extras.c and looks.c, and labels.c
// joins references to their targets. Reading goes on after a fault while there is room for another.
#pragma once

#include "errors/fail.h"
#include "language/storage.h"
#include "language/styles.h"
#include "language/tree.h"

typedef struct tree_reader {
    const char *file;
    ergo_error *error;     // for the next fault
    int faults, room;      // so far, and for more after the next
    tree_storage *kept;    // becomes the tree's
    tree_storage *scratch; // freed when reading ends
    const struct markup_element *root;
    int node_count;
    struct reader_node *first_node, *last_node;
    struct reader_remark *remarks; // latest first
    int remark_count;
    bool reads_sign;           // $sign, which is the pattern's one setting
    const style_names *styles; // NULL without a world
    struct assumed_style *assumed_styles;
    int assumed_count;
} tree_reader;

// The first use of a name that only a world could resolve.
typedef struct assumed_style {
    const char *name;
    int line;
    struct assumed_style *next;
} assumed_style;

// Something that the reading has passed over, or had to choose a meaning for. It becomes a warning.
typedef struct reader_remark {
    int line;
    char text[240];
    struct reader_remark *next;
} reader_remark;

// Keeps only the first of equal remarks, and only as many as a person would read.
__attribute__((format(printf, 3, 4))) ergo_code reader_remark_on(tree_reader *reader, int line,
                                                                 const char *format, ...);

// Every node, in document order, for the stages that need the whole document.
typedef struct reader_node {
    tree_node *node;
    const char *wanted_label; // of a reference
    tree_kind wanted_kind;
    const struct markup_element *element; // NULL for a node that is only a part of one
    struct reader_node *next;
} reader_node;

// Returns NULL when there is no memory.
reader_node *reader_add_node(tree_reader *reader, tree_kind kind, int line);

#define REFUSE(reader, line, ...)                                                                  \
    fail_in_file((reader)->error, ERGO_BAD_PATTERN, (reader)->file, line, __VA_ARGS__)

// Keeps a fault and returns ERGO_OK, if the reading can go on.
static inline ergo_code reader_recover(tree_reader *reader, ergo_code code) {
    if (code != ERGO_BAD_PATTERN || reader->room == 0)
        return code;
    reader->faults++;
    reader->room--;
    reader->error++;
    return ERGO_OK;
}

#define TRY_ON(reader, call) TRY(reader_recover(reader, call))

static inline ergo_code reader_out_of_memory(const tree_reader *reader) {
    fail_in_file(reader->error, ERGO_NO_MEMORY, reader->file, 0, "out of memory");
    return ERGO_NO_MEMORY;
}
