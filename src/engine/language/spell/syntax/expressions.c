// Expressions, by precedence climbing.
#include "language/spell/syntax/parser.h"

enum {
    BINDS_OR = 1,
    BINDS_AND,
    BINDS_NOT,
    BINDS_COMPARISON,
    BINDS_SUM,
    BINDS_PRODUCT,
    BINDS_SIGN,
    BINDS_POWER,
};

static const int binding[TOKEN_KINDS] = {
    [TOKEN_OR] = BINDS_OR,
    [TOKEN_AND] = BINDS_AND,
    [TOKEN_LESS] = BINDS_COMPARISON,
    [TOKEN_LESS_OR_EQUAL] = BINDS_COMPARISON,
    [TOKEN_GREATER] = BINDS_COMPARISON,
    [TOKEN_GREATER_OR_EQUAL] = BINDS_COMPARISON,
    [TOKEN_EQUAL] = BINDS_COMPARISON,
    [TOKEN_UNEQUAL] = BINDS_COMPARISON,
    [TOKEN_PLUS] = BINDS_SUM,
    [TOKEN_MINUS] = BINDS_SUM,
    [TOKEN_TIMES] = BINDS_PRODUCT,
    [TOKEN_DIVIDE] = BINDS_PRODUCT,
    [TOKEN_REMAINDER] = BINDS_PRODUCT,
    [TOKEN_POWER] = BINDS_POWER,
};

// Makes the place reach to the last token taken.
static syntax *finished(const parser *p, syntax *made) {
    made->place = source_span(made->place, p->last);
    return made;
}

// Each link of a chain such as 1 + 2 + 3 counts, since it deepens the tree.
static void deepen(parser *p) {
    if (++p->depth > SPELL_MAX_DEPTH)
        give_up(p, p->now.place, "an expression can be 256 deep");
}

// The parser is at the opening bracket.
const syntax *parse_bracketed(parser *p, token_kind closing, syntax *(*parse_item)(parser *)) {
    const syntax *first = NULL;
    syntax_tail tail = &first;
    p->brackets++;
    advance(p);
    while (!p->lost && !at_mark(p, closing)) {
        append_syntax(&tail, parse_item(p));
        if (!accept_mark(p, TOKEN_COMMA) && !at_mark(p, closing))
            expected(p, closing == TOKEN_CLOSE ? "\",\" or \")\"" : "\",\" or \"]\"");
    }
    p->brackets--;
    accept_mark(p, closing);
    return first;
}

static syntax *parse_group(parser *p) {
    syntax *made = new_syntax(p, SYNTAX_POINT, p->now.place);
    const syntax *first = parse_bracketed(p, TOKEN_CLOSE, parse_expression);
    if (!first || (first->next && first->next->next)) {
        give_up(p, finished(p, made)->place, "parentheses hold one value, or a point's two");
        return made;
    }
    made->left = first;
    made->right = first->next;
    if (!first->next) {
        source_place place = made->place;
        *made = *first;
        made->place = first->kind == SYNTAX_NAME ? first->place : place;
        made->in_parentheses = true;
    }
    return finished(p, made);
}

static syntax *parse_named(parser *p) {
    source_place start = p->now.place;
    if (accept_word(p, "signal")) {
        syntax *made = take_name(p, SYNTAX_SIGNAL, "the name of a signal");
        made->place = start;
        return finished(p, made);
    }
    if (at_mark(p, TOKEN_NAME) && syntax_reserves(p->now.name))
        expected(p, "a value");
    syntax *made = take_name(p, SYNTAX_NAME, "a value");
    if (at_mark(p, TOKEN_OPEN)) {
        made->kind = SYNTAX_CALL;
        made->items = parse_bracketed(p, TOKEN_CLOSE, parse_argument);
    }
    return finished(p, made);
}

static syntax *parse_primary(parser *p) {
    if (at_mark(p, TOKEN_TIMES) && p->last.file->text[p->last.offset] == '*')
        give_up(p, p->last, "for a power, write ^");
    if (at_mark(p, TOKEN_OPEN))
        return parse_group(p);
    if (at_mark(p, TOKEN_OPEN_LIST)) {
        syntax *made = new_syntax(p, SYNTAX_LIST, p->now.place);
        made->items = parse_bracketed(p, TOKEN_CLOSE_LIST, parse_expression);
        return finished(p, made);
    }
    if (!at_mark(p, TOKEN_NUMBER) && !at_mark(p, TOKEN_STRING))
        return parse_named(p);
    token t = advance(p);
    syntax *made = new_syntax(p, t.kind == TOKEN_NUMBER ? SYNTAX_NUMBER : SYNTAX_STRING, t.place);
    made->number = t.number;
    made->name = t.name;
    return made;
}

// A value with no operator, but with any members and indices.
syntax *parse_operand(parser *p) {
    int depth = p->depth;
    syntax *whole = parse_primary(p);
    while (at_mark(p, TOKEN_DOT) || at_mark(p, TOKEN_OPEN_LIST)) {
        syntax *made = NULL;
        deepen(p);
        if (accept_mark(p, TOKEN_DOT)) {
            made = take_name(p, SYNTAX_MEMBER, "x or y");
        } else {
            made = new_syntax(p, SYNTAX_INDEX, p->now.place);
            made->right = parse_bracketed(p, TOKEN_CLOSE_LIST, parse_expression);
            if (!made->right || made->right->next)
                give_up(p, finished(p, made)->place, "a list takes one index");
        }
        made->left = whole;
        made->place = whole->place;
        whole = finished(p, made);
    }
    p->depth = depth;
    return whole;
}

static token_kind operator_at(const parser *p) {
    return p->lost             ? TOKEN_BAD
           : at_word(p, "and") ? TOKEN_AND
           : at_word(p, "or")  ? TOKEN_OR
           : at_word(p, "not") ? TOKEN_NOT
                               : p->now.kind;
}

static syntax *take_operator(parser *p, syntax_kind kind, const syntax *left) {
    syntax *made = new_syntax(p, kind, left ? left->place : p->now.place);
    made->op = operator_at(p);
    made->left = left;
    advance(p);
    skip_line_end(p);
    deepen(p);
    return made;
}

static bool is_bare_comparison(const syntax *s) {
    return s->kind == SYNTAX_BINARY && binding[s->op] == BINDS_COMPARISON && !s->in_parentheses;
}

// Takes the operators that bind at least as tightly as `least`.
static syntax *parse_operators(parser *p, int least) {
    int depth = p->depth;
    token_kind op = operator_at(p);
    syntax *whole = NULL;
    if (op == TOKEN_MINUS || op == TOKEN_PLUS || op == TOKEN_NOT) {
        bool is_word = p->now.kind == TOKEN_NAME;
        whole = take_operator(p, SYNTAX_UNARY, NULL);
        whole->left = parse_operators(p, is_word ? BINDS_NOT : BINDS_SIGN);
        finished(p, whole);
    } else {
        whole = parse_operand(p);
    }
    while (binding[op = operator_at(p)] >= least) {
        if (binding[op] == BINDS_COMPARISON && is_bare_comparison(whole))
            give_up(p, p->now.place, "comparisons do not chain; write a < b and b < c");
        whole = take_operator(p, SYNTAX_BINARY, whole);
        whole->right = parse_operators(p, binding[op] + (op != TOKEN_POWER));
        finished(p, whole);
    }
    p->depth = depth;
    return whole;
}

static syntax *parse_choice(parser *p) {
    int depth = p->depth;
    deepen(p);
    syntax *whole = parse_operators(p, BINDS_OR);
    if (at_mark(p, TOKEN_QUESTION)) {
        whole = take_operator(p, SYNTAX_CHOICE, whole);
        whole->third = whole->left;
        whole->left = parse_choice(p);
        expect_mark(p, TOKEN_COLON);
        skip_line_end(p);
        whole->right = parse_choice(p);
        finished(p, whole);
    }
    p->depth = depth;
    return whole;
}

static syntax *parse_range(parser *p) {
    syntax *first = parse_choice(p);
    if (!accept_mark(p, TOKEN_RANGE))
        return first;
    syntax *range = new_syntax(p, SYNTAX_RANGE, first->place);
    range->left = first;
    range->right = parse_choice(p);
    return finished(p, range);
}

syntax *parse_expression(parser *p) {
    syntax *first = parse_range(p);
    if (!at_mark(p, TOKEN_ARROW))
        return first;
    syntax *curve = new_syntax(p, SYNTAX_CURVE, first->place);
    syntax_tail tail = &curve->items;
    append_syntax(&tail, first);
    while (accept_mark(p, TOKEN_ARROW)) {
        skip_line_end(p);
        append_syntax(&tail, parse_range(p));
    }
    return finished(p, curve);
}

syntax *parse_option(parser *p) {
    syntax *option = take_name(p, SYNTAX_OPTION, "an option, such as speed: 2");
    expect_mark(p, TOKEN_COLON);
    skip_line_end(p);
    option->left = parse_expression(p);
    return option;
}

// A value, or an option.
syntax *parse_argument(parser *p) {
    bool is_option = at_mark(p, TOKEN_NAME) && p->next.kind == TOKEN_COLON;
    return is_option ? parse_option(p) : parse_expression(p);
}
