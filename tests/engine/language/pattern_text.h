// For the tests of the pattern reader: documents from strings, and trees back into strings.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "language/bulletml/read.h"

#define COUNT(array) (sizeof(array) / sizeof(array)[0])
#define ROOT "<bulletml xmlns:ergo='" TREE_NAMESPACE "'>"
#define TOP_START ROOT "<action label='top'>"
#define TOP_END "</action></bulletml>"
#define TOP(commands) TOP_START commands TOP_END

typedef struct {
    char text[2048];
} outline;

__attribute__((format(printf, 2, 3))) static inline void put(outline *out, const char *format,
                                                             ...) {
    size_t used = strlen(out->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out->text + used, sizeof out->text - used, format, arguments);
    va_end(arguments);
}

static inline outline replaced(const char *text, const char *old, const char *new) {
    outline made = {""};
    assert_non_null(strstr(text, old));
    for (const char *at = strstr(text, old); at; at = strstr(text, old)) {
        put(&made, "%.*s%s", (int)(at - text), text, new);
        text = at + strlen(old);
    }
    put(&made, "%s", text);
    return made;
}

// Writes every operation in prefix form: 1+2*3 is "(+ 1 (* 2 3))".
static inline void put_expr(outline *out, const tree_expr *expr) {
    static const char *const names[] = {
        [EXPR_RANK] = "$rank", [EXPR_RAND] = "$rand",  [EXPR_LOOP_INDEX] = "$loop.index",
        [EXPR_NEGATE] = "-",   [EXPR_SIN] = "sin",     [EXPR_COS] = "cos",
        [EXPR_ADD] = "+",      [EXPR_SUBTRACT] = "-",  [EXPR_MULTIPLY] = "*",
        [EXPR_DIVIDE] = "/",   [EXPR_REMAINDER] = "%",
    };
    if (expr->op == EXPR_NUMBER) {
        put(out, "%g", expr->number);
    } else if (expr->op == EXPR_PARAMETER) {
        put(out, "$%d", expr->parameter + 1);
    } else if (!expr->left) {
        put(out, "%s", names[expr->op]);
    } else {
        put(out, "(%s ", names[expr->op]);
        put_expr(out, expr->left);
        if (expr->right) {
            put(out, " ");
            put_expr(out, expr->right);
        }
        put(out, ")");
    }
}

static inline void assert_expr(const tree_expr *expr, const char *expected) {
    outline out = {{0}};
    assert_non_null(expr);
    put_expr(&out, expr);
    assert_string_equal(out.text, expected);
}

static inline tree accepted_bytes(const void *bytes, size_t size) {
    tree document;
    ergo_error error;
    if (tree_read(&document, "a.xml", bytes, size, &error) != ERGO_OK)
        fail_msg("%s", error.message);
    return document;
}

static inline tree accepted(const char *text) {
    return accepted_bytes(text, strlen(text));
}

static inline void assert_refused(const char *text, int line, const char *cause) {
    tree document;
    ergo_error error;
    if (tree_read(&document, "a.xml", text, strlen(text), &error) != ERGO_BAD_PATTERN)
        fail_msg("not refused for \"%s\": %.200s", cause, text);
    outline start = {"a.xml: "};
    if (line > 0)
        snprintf(start.text, sizeof start.text, "a.xml:%d: ", line);
    if (strncmp(error.message, start.text, strlen(start.text)) != 0 ||
        !strstr(error.message, cause))
        fail_msg("expected \"%s\" on line %d, got: %s", cause, line, error.message);
    assert_int_equal(error.line, line);
    assert_null(document.storage);
}

// Returns `before`, `count` times `piece`, and `after`, for the caller to free.
static inline char *repeated(const char *before, const char *piece, size_t count,
                             const char *after) {
    size_t start = strlen(before), step = strlen(piece);
    char *text = malloc(start + count * step + strlen(after) + 1);
    assert_non_null(text);
    memcpy(text, before, start + 1);
    for (size_t i = 0; i < count; i++)
        memcpy(text + start + i * step, piece, step + 1);
    memcpy(text + start + count * step, after, strlen(after) + 1);
    return text;
}
