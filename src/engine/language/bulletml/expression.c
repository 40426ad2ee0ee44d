// whole   = sum [("<" | "<=" | ">" | ">=" | "==" | "!=") sum]
// sum     = product {("+" | "-") product}
// product = signed {("*" | "/" | "%") signed}
// signed  = {"+" | "-"} operand
// operand = number | variable | ["sin" | "cos"] "(" whole ")"
#include "language/bulletml/expression.h"

#include "basics/count.h"
#include "language/compiler/fold.h"
#include "language/text/number.h"
#include "language/text/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    tree_reader *reader;
    int line;
    const char *place, *text;
    const char *at;
    int open_parentheses;
} parser;

typedef struct {
    const tree_expr *expr;
    int depth;
} subtree;

static ergo_code parse_whole(parser *p, subtree *result);

static char peek(parser *p) {
    p->at = text_skip_blanks(p->at);
    return *p->at;
}

static ergo_code refuse(const parser *p, const char *cause) {
    return REFUSE(p->reader, p->line, "bad expression \"%s\" in %s: %s",
                  text_excerpt_of(p->text).text, p->place, cause);
}

// A typographic minus, a full-width digit or a character of no width is hard to spot.
static const char *hint_for(char first) {
    if (first == ',')
        return "; a fraction takes a point, as in 1.5";
    return (unsigned char)first >= 0x80 ? "; its first character is not plain ASCII" : "";
}

static ergo_code expected(const parser *p, const char *what) {
    char cause[256];
    if (*p->at)
        snprintf(cause, sizeof cause, "expected %s at \"%s\"%s", what, text_excerpt_of(p->at).text,
                 hint_for(*p->at));
    else
        snprintf(cause, sizeof cause, "expected %s at the end", what);
    return refuse(p, cause);
}

static ergo_code too_deep(const parser *p, const char *what) {
    char cause[64];
    snprintf(cause, sizeof cause, "more than %d levels of %s", TREE_MAX_EXPRESSION_DEPTH, what);
    return refuse(p, cause);
}

static ergo_code store(tree_reader *reader, tree_expr expr, const tree_expr **result) {
    tree_expr *stored = tree_storage_take(&reader->kept, sizeof *stored);
    if (!stored)
        return reader_out_of_memory(reader);
    *stored = expr;
    *result = stored;
    return ERGO_OK;
}

static ergo_code leaf(parser *p, tree_expr expr, subtree *result) {
    result->depth = 1;
    return store(p->reader, expr, &result->expr);
}

// Replaces `left` with the operator applied to it. `right` is empty for a unary operator.
static ergo_code apply(parser *p, tree_operator op, subtree *left, subtree right) {
    left->depth = 1 + (left->depth > right.depth ? left->depth : right.depth);
    if (left->depth > TREE_MAX_EXPRESSION_DEPTH)
        return too_deep(p, "operations");
    tree_expr expr = {.op = op, .left = left->expr, .right = right.expr};
    return store(p->reader, expr, &left->expr);
}

static bool accept_word(parser *p, const char *word) {
    size_t length = strlen(word);
    if (strncmp(p->at, word, length) != 0 || text_is_letter(p->at[length]) ||
        text_is_digit(p->at[length]))
        return false;
    p->at += length;
    return true;
}

static ergo_code apply_with(parser *p, tree_operator op, subtree *left, double number) {
    subtree right = {0};
    TRY(leaf(p, (tree_expr){.op = EXPR_NUMBER, .number = number}, &right));
    return apply(p, op, left, right);
}

// A script senses its angle from the right, between -180 and 180.
static ergo_code own_direction(parser *p, subtree *result) {
    TRY(leaf(p, (tree_expr){.op = EXPR_SENSE, .parameter = SENSE_ANGLE}, result));
    TRY(apply_with(p, EXPR_ADD, result, 90 + 360));
    return apply_with(p, EXPR_REMAINDER, result, 360);
}

static ergo_code parse_variable(parser *p, subtree *result) {
    if (accept_word(p, "$rank"))
        return leaf(p, (tree_expr){.op = EXPR_RANK}, result);
    if (accept_word(p, "$rand"))
        return leaf(p, (tree_expr){.op = EXPR_RAND}, result);
    if (accept_word(p, "$loop.index"))
        return leaf(p, (tree_expr){.op = EXPR_LOOP_INDEX}, result);
    if (accept_word(p, "$direction"))
        return own_direction(p, result);
    if (accept_word(p, "$speed"))
        return leaf(p, (tree_expr){.op = EXPR_SENSE, .parameter = SENSE_SPEED}, result);
    if (accept_word(p, "$sign")) {
        p->reader->reads_sign = true;
        return leaf(p, (tree_expr){.op = EXPR_SETTING}, result);
    }
    char digit = p->at[1];
    if (!text_is_digit(digit))
        return expected(p, "$rank, $rand, $loop.index, $direction, $speed, $sign or $1 to $9");
    if (digit == '0' || text_is_digit(p->at[2]))
        return expected(p, "a parameter from $1 to $9");
    p->at += 2;
    return leaf(p, (tree_expr){.op = EXPR_PARAMETER, .parameter = digit - '1', .line = p->line},
                result);
}

static ergo_code parse_number(parser *p, subtree *result) {
    double number = 0;
    const char *end = number_scan(p->at, &number);
    if (end == p->at)
        return expected(p, "a number, a $variable, sin, cos or \"(\"");
    if (!isfinite(number))
        return refuse(p, "a number is too large");
    p->at = end;
    return leaf(p, (tree_expr){.op = EXPR_NUMBER, .number = number}, result);
}

static ergo_code parse_parentheses(parser *p, subtree *result) {
    if (peek(p) != '(')
        return expected(p, "\"(\"");
    // Parentheses add nothing to the tree's depth, but they do to the parser's.
    if (++p->open_parentheses > TREE_MAX_EXPRESSION_DEPTH)
        return too_deep(p, "parentheses");
    p->at++;
    TRY(parse_whole(p, result));
    if (peek(p) != ')')
        return expected(p, "an operator or \")\"");
    p->at++;
    p->open_parentheses--;
    return ERGO_OK;
}

static ergo_code parse_call(parser *p, tree_operator function, subtree *result) {
    TRY(parse_parentheses(p, result));
    return apply(p, function, result, (subtree){0});
}

static ergo_code parse_operand(parser *p, subtree *result) {
    if (peek(p) == '(')
        return parse_parentheses(p, result);
    if (peek(p) == '$')
        return parse_variable(p, result);
    if (accept_word(p, "sin"))
        return parse_call(p, EXPR_SIN, result);
    if (accept_word(p, "cos"))
        return parse_call(p, EXPR_COS, result);
    return parse_number(p, result);
}

static ergo_code parse_signed(parser *p, subtree *result) {
    int negations = 0;
    while (peek(p) == '+' || peek(p) == '-')
        negations += *p->at++ == '-';
    TRY(parse_operand(p, result));
    for (; negations > 0; negations--)
        TRY(apply(p, EXPR_NEGATE, result, (subtree){0}));
    return ERGO_OK;
}

static ergo_code parse_product(parser *p, subtree *result) {
    TRY(parse_signed(p, result));
    while (peek(p) == '*' || peek(p) == '/' || peek(p) == '%') {
        char sign = *p->at++;
        tree_operator op = sign == '*' ? EXPR_MULTIPLY : sign == '/' ? EXPR_DIVIDE : EXPR_REMAINDER;
        subtree right = {0};
        TRY(parse_signed(p, &right));
        TRY(apply(p, op, result, right));
    }
    return ERGO_OK;
}

static ergo_code parse_sum(parser *p, subtree *result) {
    TRY(parse_product(p, result));
    while (peek(p) == '+' || peek(p) == '-') {
        tree_operator op = *p->at++ == '+' ? EXPR_ADD : EXPR_SUBTRACT;
        subtree right = {0};
        TRY(parse_product(p, &right));
        TRY(apply(p, op, result, right));
    }
    return ERGO_OK;
}

static bool accept_comparison(parser *p, tree_operator *op) {
    static const struct {
        const char *mark;
        tree_operator op;
    } marks[] = {{"<=", EXPR_LESS_OR_EQUAL}, {">=", EXPR_GREATER_OR_EQUAL},
                 {"==", EXPR_EQUAL},         {"!=", EXPR_UNEQUAL},
                 {"<", EXPR_LESS},           {">", EXPR_GREATER}};
    for (int i = 0; peek(p) && i < COUNT_OF(marks); i++)
        if (strncmp(p->at, marks[i].mark, strlen(marks[i].mark)) == 0) {
            p->at += strlen(marks[i].mark);
            *op = marks[i].op;
            return true;
        }
    return false;
}

static ergo_code parse_whole(parser *p, subtree *result) {
    TRY(parse_sum(p, result));
    tree_operator op = EXPR_NUMBER;
    if (!accept_comparison(p, &op))
        return ERGO_OK;
    subtree right = {0};
    TRY(parse_sum(p, &right));
    // Python and C read such a chain differently.
    if (accept_comparison(p, &op))
        return refuse(p, "comparisons cannot be chained; write (a < b) * (b < c)");
    return apply(p, op, result, right);
}

ergo_code expression_read(tree_reader *reader, int line, const char *place, const char *text,
                          const tree_expr **result) {
    parser p = {.reader = reader, .line = line, .place = place, .text = text, .at = text};
    if (peek(&p) == '\0')
        return REFUSE(reader, line, "%s is empty; expected an expression", place);
    subtree whole = {0};
    TRY(parse_whole(&p, &whole));
    if (peek(&p) != '\0')
        return expected(&p, "an operator (+ - * / %)");
    *result = whole.expr;
    return ERGO_OK;
}

ergo_code expression_of_element(tree_reader *reader, const markup_element *element,
                                const tree_expr **result) {
    if (!element)
        return ERGO_OK;
    char place[32];
    snprintf(place, sizeof place, "<%s>", element->name);
    return expression_read(reader, element->line, place, element->text, result);
}

ergo_code expression_of_operator(tree_reader *reader, tree_operator op, const tree_expr *left,
                                 const tree_expr *right, const tree_expr **result) {
    return store(reader, (tree_expr){.op = op, .left = left, .right = right}, result);
}

bool expression_is_constant(const tree_expr *expr, double *value) {
    double left = 0, right = 0;
    *value = expr->number;
    return expr->op == EXPR_NUMBER ||
           (expr->left && expression_is_constant(expr->left, &left) &&
            (!expr->right || expression_is_constant(expr->right, &right)) &&
            fold_operator(expr->op, left, right, value));
}

ergo_code expression_of_number(tree_reader *reader, double number, const tree_expr **result) {
    return store(reader, (tree_expr){.op = EXPR_NUMBER, .number = number}, result);
}
