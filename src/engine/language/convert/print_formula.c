#include "language/convert/statements.h"

#include "language/text/number.h"
#include "language/text/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    CHOICE,
    COMPARISON,
    SUM,
    PRODUCT,
    SIGN,
    MOST_DIGITS = 17,
};

static const struct {
    const char *mark;
    int binding;
} operators[] = {
    [EXPR_NEGATE] = {"-", SIGN},          [EXPR_ADD] = {" + ", SUM},
    [EXPR_SUBTRACT] = {" - ", SUM},       [EXPR_MULTIPLY] = {" * ", PRODUCT},
    [EXPR_DIVIDE] = {" / ", PRODUCT},     [EXPR_REMAINDER] = {" % ", PRODUCT},
    [EXPR_LESS] = {" < ", COMPARISON},    [EXPR_LESS_OR_EQUAL] = {" <= ", COMPARISON},
    [EXPR_GREATER] = {" > ", COMPARISON}, [EXPR_GREATER_OR_EQUAL] = {" >= ", COMPARISON},
    [EXPR_EQUAL] = {" == ", COMPARISON},  [EXPR_UNEQUAL] = {" != ", COMPARISON},
    [EXPR_CHOOSE] = {" : ", CHOICE},
};

// With the fewest digits that give it back, and a point whatever the host's locale.
void print_number(buffer *out, double number) {
    char local_text[48], text[48] = "";
    double size = fabs(number), read = -1;
    for (int digits = 9; digits <= MOST_DIGITS && read != size; digits++) {
        snprintf(local_text, sizeof local_text, "%.*g", digits, size);
        size_t length = 0;
        for (const char *at = local_text; *at; at++)
            if (text_is_digit(*at) || strchr("e+-", *at))
                text[length++] = *at;
            else if (length > 0 && text[length - 1] != '.')
                text[length++] = '.';
        text[length] = '\0';
        number_scan(text, &read);
    }
    buffer_print(out, "%s%s", number < 0 ? "-" : "", text);
}

// In brackets if it binds less tightly than `least`.
static void print_part(workshop *w, buffer *out, const formula *f, int least);

static void print_operation(workshop *w, buffer *out, const formula *f) {
    int binding = operators[f->op].binding;
    if (f->condition) {
        print_part(w, out, f->condition, COMPARISON);
        buffer_print(out, " ? ");
    }
    if (f->right)
        print_part(w, out, f->left, binding < SUM ? binding + 1 : binding);
    buffer_print(out, "%s", operators[f->op].mark);
    print_part(w, out, f->right ? f->right : f->left, binding + 1);
}

static void print_call(workshop *w, buffer *out, const formula *f) {
    buffer_print(out, "%s(", f->word);
    print_formula(w, out, f->left);
    if (f->right) {
        buffer_print(out, ", ");
        print_formula(w, out, f->right);
    }
    buffer_print(out, ")");
}

static void print_part(workshop *w, buffer *out, const formula *f, int least) {
    f = as_written(w, f);
    bool has_brackets = f->kind == FORMULA_OPERATION && operators[f->op].binding < least;
    buffer_print(out, "%s", has_brackets ? "(" : "");
    switch (f->kind) {
    case FORMULA_NUMBER: print_number(out, f->range.low); break;
    case FORMULA_WORD: buffer_print(out, "%s", f->word); break;
    case FORMULA_LOCAL: buffer_print(out, "%s", f->name->name ? f->name->name : "?"); break;
    case FORMULA_CALL: print_call(w, out, f); break;
    case FORMULA_OPERATION: print_operation(w, out, f); break;
    }
    buffer_print(out, "%s", has_brackets ? ")" : "");
}

void print_formula(workshop *w, buffer *out, const formula *f) {
    print_part(w, out, f, CHOICE);
}
