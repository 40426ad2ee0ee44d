// The XML of a pattern as a plain tree of elements, built from a parser's events. python-bulletml's
// have "py:" before their names, and other foreign namespaces are left out. Everything lives in the
// reader's scratch storage.
#pragma once

#include "language/bulletml/reader.h"

#define MARKUP_EXTRAS_DECLARATION "xmlns:ergo=\"" TREE_NAMESPACE "\""

enum {
    MARKUP_MAX_DEPTH = 128
};

typedef struct markup_attribute {
    const char *name; // without a prefix
    const char *value;
    bool is_extra; // in TREE_NAMESPACE
    struct markup_attribute *next;
} markup_attribute;

typedef struct markup_comment {
    const char *text;
    struct markup_comment *next;
} markup_comment;

typedef struct {
    markup_comment *first, *last;
} markup_comments;

typedef struct markup_element {
    const char *name;
    int line;         // of the opening "<"
    const char *text; // all of its own text from the first character that is not blank, or ""
    int text_line;    // of that character
    bool is_refused;  // it has no meaning where it stands
    bool is_node;     // of the tree, rather than one of a node's values
    markup_comments before, at_end; // `before` also has one that follows it on its line
    markup_attribute *attributes;
    struct markup_element *first_child, *next_sibling;
} markup_element;

// The value of an attribute without a prefix, or NULL.
const char *markup_value(const markup_element *element, const char *name);

ergo_code markup_ignore_attribute(tree_reader *reader, const markup_element *element,
                                  const char *name);

typedef struct {
    const char *local;
    const char *prefix, *uri; // or NULL
} markup_name;

typedef struct {
    markup_element *element;                // NULL for a foreign element and all inside it
    const struct markup_stranger *stranger; // then, the outermost such
    markup_element **next_child, *last_child;
    markup_attribute **next_attribute;
    char *text;
    size_t text_length, text_capacity;
} markup_level;

// Set `reader` and `is_command`, and zero the rest.
typedef struct {
    tree_reader *reader;
    markup_element *root; // a <bulletml>
    const char *root_uri;
    int depth;
    markup_comments waiting; // for an element
    bool (*is_command)(const char *name);
    markup_level levels[MARKUP_MAX_DEPTH];
} markup_builder;

ergo_code markup_open(markup_builder *builder, markup_name name, int line);
void markup_close(markup_builder *builder);
ergo_code markup_add_comment(markup_builder *builder, const char *text, int line);

// These add to the innermost open element. `line` is where the piece of text starts.
ergo_code markup_add_attribute(markup_builder *builder, markup_name name, const char *value,
                               size_t length);
ergo_code markup_add_text(markup_builder *builder, const char *text, size_t length, int line);
