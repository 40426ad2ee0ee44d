// What the files of the parser share. It descends recursively, with one token of lookahead.
//
// After a fault the parser is `lost`: nothing more is taken or reported until the statement has
// unwound and the rest of its line is skipped.
#pragma once

#include "language/spell/syntax/syntax.h"

typedef struct {
    reading *reading;
    lexer lexer;
    token now, next;
    source_place last; // of the token before `now`, line ends apart
    int brackets;      // that are open, inside which lines do not end
    int depth, nesting;
    bool lost;
} parser;

// The end of a list that grows.
typedef const syntax **syntax_tail;

// parser.c
parser parser_start(reading *r, const source_file *file);
token advance(parser *p);
bool at_mark(const parser *p, token_kind kind);
bool at_word(const parser *p, const char *word);
bool accept_mark(parser *p, token_kind kind);
bool accept_word(parser *p, const char *word);
bool is_assignment(token_kind kind);
void skip_line_end(parser *p);
void expected(parser *p, const char *what);
void expect_mark(parser *p, token_kind kind);
void give_up(parser *p, source_place place, const char *cause);
syntax *new_syntax(parser *p, syntax_kind kind, source_place place);
syntax *take_name(parser *p, syntax_kind kind, const char *what);
void append_syntax(syntax_tail *tail, syntax *item);

// habits.c. The first two are for the start of a statement, and the last for what follows its end.
void refuse_habits(parser *p);
bool at_foreign_declarer(parser *p);
void refuse_rest(parser *p);

// expressions.c
syntax *parse_expression(parser *p);
syntax *parse_operand(parser *p);
syntax *parse_option(parser *p);
syntax *parse_argument(parser *p);
const syntax *parse_bracketed(parser *p, token_kind closing, syntax *(*parse_item)(parser *));

// statements.c
syntax *parse_block(parser *p);
bool finish_statement(parser *p);
