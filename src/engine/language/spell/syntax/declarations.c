// The top level of a file.
#include "language/spell/syntax/parser.h"

#include <string.h>

static syntax *parse_parameter(parser *p) {
    syntax *parameter = take_name(p, SYNTAX_NAME, "the name of an argument");
    if (accept_mark(p, TOKEN_ASSIGN))
        parameter->left = parse_expression(p);
    return parameter;
}

static void parse_definition(parser *p, syntax *made) {
    if (at_mark(p, TOKEN_OPEN))
        made->items = parse_bracketed(p, TOKEN_CLOSE, parse_parameter);
    if (accept_mark(p, TOKEN_ASSIGN)) {
        skip_line_end(p);
        made->left = parse_expression(p);
        made->right = accept_word(p, "in") ? parse_expression(p) : NULL;
    } else if (symbol_is(made->word, "const") || symbol_is(made->word, "param")) {
        expected(p, "\"=\"");
    } else if (!symbol_is(made->word, "import") &&
               (!symbol_is(made->word, "style") || at_mark(p, TOKEN_OPEN_BLOCK))) {
        made->block = parse_block(p);
    }
}

// Returns NULL if not even its name could be read.
static syntax *parse_declaration(parser *p) {
    bool has_name = p->next.kind == TOKEN_NAME || p->next.kind == TOKEN_STRING;
    if (!at_mark(p, TOKEN_NAME) ||
        (syntax_reserves(p->now.name) && !at_word(p, "const") && !at_word(p, "var"))) {
        expected(p, "a declaration, such as pattern main { }");
        if (p->now.kind != TOKEN_OPEN_BLOCK)
            advance(p);
        return NULL;
    }
    token word = advance(p);
    if (!has_name) {
        expected(p, "a name, as in pattern main { }");
        p->reading->lacks_names = true;
        return NULL;
    }
    token name = advance(p);
    syntax *made = new_syntax(p, SYNTAX_DECLARATION, name.place);
    made->word = word.name;
    made->word_place = word.place;
    made->name = name.name;
    made->op = name.kind;
    parse_definition(p, made);
    return made;
}

const syntax *syntax_parse(reading *r, const source_file *file) {
    parser p = parser_start(r, file);
    const syntax *first = NULL;
    syntax_tail tail = &first;
    while (!at_mark(&p, TOKEN_END) && !r->stopped) {
        if (accept_mark(&p, TOKEN_LINE_END) || accept_mark(&p, TOKEN_SEMICOLON))
            continue;
        syntax *declaration = parse_declaration(&p);
        bool good = finish_statement(&p);
        if (!declaration)
            continue;
        if (!good) {
            declaration->left = new_syntax(&p, SYNTAX_BAD, declaration->place);
            declaration->items = declaration->right = declaration->block = NULL;
        }
        append_syntax(&tail, declaration);
    }
    return first;
}

// A slip in the first letter makes "rain" and "gain", which are likelier meant.
const syntax *syntax_misspelt_main(const syntax *declarations) {
    EACH (s, declarations) {
        if (!s->name || !symbol_is(s->word, "pattern") || !strpbrk(s->name->text, "mM"))
            continue;
        text_nearest nearest = {.written = "main"};
        text_offer(&nearest, s->name->text);
        if (nearest.distance <= 1)
            return s;
    }
    return NULL;
}
