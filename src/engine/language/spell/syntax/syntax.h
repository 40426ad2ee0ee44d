// The syntax tree of a .spell file: its shape, with no meaning yet.
//
// The grammar knows few words. A declaration is any word with a name, arguments and a block, and a
// command is any word with values, options and perhaps a block. So patterns, effects and stages
// parse alike, and whoever reads the tree says which words it accepts.
#pragma once

#include "language/spell/syntax/lexer.h"

enum {
    SPELL_MAX_NESTING = 64,
    SPELL_MAX_DEPTH = 256, // of an expression
};

typedef enum {
    SYNTAX_BAD, // its fault has been reported
    SYNTAX_NUMBER,
    SYNTAX_STRING, // name: the text
    SYNTAX_NAME,   // name; left: an argument's default, in a declaration
    SYNTAX_POINT,  // (left, right)
    SYNTAX_LIST,   // [items]
    SYNTAX_CALL,   // name(items), also as a statement
    SYNTAX_MEMBER, // left.name
    SYNTAX_INDEX,  // left[right]
    SYNTAX_UNARY,  // op left
    SYNTAX_BINARY, // left op right
    SYNTAX_CHOICE, // third ? left : right
    SYNTAX_RANGE,  // left..right
    SYNTAX_CURVE,  // items, with -> between them
    SYNTAX_SIGNAL, // signal name
    SYNTAX_OPTION, // name: left. In a command also `to`, `over`, `by`, `until`, += or -= and left

    SYNTAX_BLOCK,   // {items}
    SYNTAX_OPTIONS, // a line of items
    SYNTAX_ASSIGN,  // left op right
    SYNTAX_IF,      // if left block else right, where right is a block
    SYNTAX_FOR,     // for name in left by right block
    SYNTAX_COMMAND, // word items block. `signal all go` has two names as its items
    // word name(items) block, or word name(items) = left in right. `var` and `const` are these too.
    // The name may be a text in quotation marks, and then `op` is TOKEN_STRING.
    SYNTAX_DECLARATION,
} syntax_kind;

typedef struct syntax {
    syntax_kind kind;
    token_kind op;
    bool in_parentheses;
    bool has_lost_some;      // of a block's statements, to faults
    source_place place;      // all of an expression; or else the name, or else the word
    source_place word_place; // of a declaration at the top of a file
    symbol *word, *name;
    double number;
    const struct syntax *left, *right, *third, *block;
    const struct syntax *items, *next;
} syntax;

#define EACH(item, first) for (const syntax *(item) = (first); (item); (item) = (item)->next)

// Returns the first of the file's declarations. A statement with a fault is left out, and a
// declaration with one has SYNTAX_BAD as `left`.
const syntax *syntax_parse(reading *r, const source_file *file);

// The first of these declarations that is a pattern whose name is one slip from "main", or NULL.
const syntax *syntax_misspelt_main(const syntax *declarations);

// Whether the grammar keeps this word from being a name.
bool syntax_reserves(const symbol *name);
