// Cuts text into tokens. Words are never told from names here: where one stands decides that.
#pragma once

#include "language/spell/syntax/reading.h"

// X(constant, spelling). Longer ones come before those that start them.
#define TOKEN_MARKS(X)                                                                             \
    X(RANGE, "..")                                                                                 \
    X(ARROW, "->")                                                                                 \
    X(ADD_TO, "+=")                                                                                \
    X(SUBTRACT_FROM, "-=")                                                                         \
    X(MULTIPLY_BY, "*=")                                                                           \
    X(DIVIDE_BY, "/=")                                                                             \
    X(REMAINDER_BY, "%=")                                                                          \
    X(LESS_OR_EQUAL, "<=")                                                                         \
    X(GREATER_OR_EQUAL, ">=")                                                                      \
    X(EQUAL, "==")                                                                                 \
    X(UNEQUAL, "!=")                                                                               \
    X(AND, "&&")                                                                                   \
    X(OR, "||")                                                                                    \
    X(COMMA, ",")                                                                                  \
    X(COLON, ":")                                                                                  \
    X(OPEN, "(")                                                                                   \
    X(CLOSE, ")")                                                                                  \
    X(OPEN_BLOCK, "{")                                                                             \
    X(CLOSE_BLOCK, "}")                                                                            \
    X(OPEN_LIST, "[")                                                                              \
    X(CLOSE_LIST, "]")                                                                             \
    X(SEMICOLON, ";")                                                                              \
    X(DOT, ".")                                                                                    \
    X(QUESTION, "?")                                                                               \
    X(ASSIGN, "=")                                                                                 \
    X(PLUS, "+")                                                                                   \
    X(MINUS, "-")                                                                                  \
    X(TIMES, "*")                                                                                  \
    X(DIVIDE, "/")                                                                                 \
    X(REMAINDER, "%")                                                                              \
    X(POWER, "^")                                                                                  \
    X(LESS, "<")                                                                                   \
    X(GREATER, ">")                                                                                \
    X(NOT, "!")

typedef enum {
    TOKEN_END,
    TOKEN_BAD, // its fault has been reported
    TOKEN_LINE_END,
    TOKEN_NAME,
    TOKEN_NUMBER,
    TOKEN_STRING,
#define X(constant, spelling) TOKEN_##constant,
    TOKEN_MARKS(X)
#undef X
    TOKEN_KINDS,
} token_kind;

typedef struct {
    token_kind kind;
    source_place place;
    symbol *name; // or a string's text
    double number;
} token;

// Set `reading` and `file`, and `line` to 1.
typedef struct {
    reading *reading;
    const source_file *file;
    int offset, line;
    int strange_line; // the latest with a character that means nothing; one fault does for it
} lexer;

// A run of line breaks is one token.
token lexer_next(lexer *l);

// Of a mark, or else NULL.
const char *token_spelling(token_kind kind);

// Of the character that starts `text`, if it can stand there in a name; or else 0.
size_t lexer_letter_bytes(const char *text, bool is_first);
