// Calls into the built-in names.
#include "language/spell/lowering/built_ins.h"

#include <stdio.h>
#include <string.h>

void library_declare(lowering *l) {
    l->library =
        (const syntax **)reading_take(l->reading, (size_t)built_in_count * sizeof(syntax *));
    for (int i = built_in_count - 1; i >= 0; i--)
        meaning_of(l, symbol_named(l->reading, built_ins[i].name))->built_in = &built_ins[i];
    for (int style = ERGO_STYLE_DEFAULT + 1; style < ERGO_BUILT_IN_STYLES; style++)
        meaning_of(l, symbol_named(l->reading, traits_style_name(style)))->style = style;
    for (int colour = 1; colour <= ERGO_COLOURS; colour++)
        meaning_of(l, symbol_named(l->reading, traits_colour_name(colour)))->colour = colour;
}

// Returns NULL if the reading has stopped.
const syntax *library_parse(lowering *l, const char *name, const char *rest) {
    size_t room = sizeof "function " + strlen(name) + strlen(rest);
    char *text = reading_take(l->reading, room);
    snprintf(text, room, "function %s%s", name, rest);
    source_file *file = TAKE(l->reading, source_file);
    *file = (source_file){"the library", text, .size = room - 1, .order = ERGO_MAX_BOOK_FILES};
    const syntax *declaration = syntax_parse(l->reading, file);
    return l->reading->stopped ? NULL : declaration;
}

static int count_of(const syntax *first) {
    int count = 0;
    EACH (item, first)
        count++;
    return count;
}

static void take_arguments(lowering *l, const syntax *declaration, const syntax *call,
                           value arguments[MOST_ARGUMENTS]) {
    int count = lower_arguments(l, declaration, call, arguments);
    const syntax *parameter = declaration->items, *given = call->items;
    for (int i = 0; i < count;
         i++, parameter = parameter->next, given = given ? given->next : NULL) {
        const symbol *name = parameter->name;
        value_kind kind = symbol_is(name, "p") || symbol_is(name, "q") ? IS_POINT
                          : symbol_is(name, "list")                    ? IS_LIST
                                                                       : IS_NUMBER;
        bool in_place = given && given->kind != SYNTAX_OPTION;
        if (!symbol_is(name, "u") && !symbol_is(name, "v"))
            arguments[i] = of_kind(l, arguments[i], kind, in_place ? given->place : call->place);
    }
}

static value apply(lowering *l, const built_in *row, const syntax *declaration, value *arguments) {
    if (row->special)
        return row->special(l, arguments);
    if (row->op == EXPR_NUMBER)
        return expand_function(l, declaration, arguments, &(frame){.is_library = true});
    if (row->op == EXPR_SENSE && row->y)
        return point_of(leaf_term(l, row->op, (int)row->x), leaf_term(l, row->op, (int)row->y));
    int count = count_of(declaration->items);
    return value_of(l, IS_NUMBER,
                    count == 0   ? leaf_term(l, row->op, (int)row->x)
                    : count == 1 ? unary_term(l, row->op, arguments[0].x)
                                 : binary_term(l, row->op, arguments[0].x, arguments[1].x));
}

static value call_row(lowering *l, const built_in *row, const syntax *declaration,
                      const syntax *call) {
    value arguments[MOST_ARGUMENTS];
    take_arguments(l, declaration, call, arguments);
    source_place place = l->place;
    l->place = l->frame->is_library ? place : call->place;
    value v = apply(l, row, declaration, arguments);
    l->place = place;
    return v;
}

value library_expand(lowering *l, const syntax *declaration, const syntax *call) {
    return call_row(l, &(built_in){0}, declaration, call);
}

value library_value(lowering *l, const syntax *name_or_call) {
    const char *name = name_or_call->name->text;
    const built_in *row = name_or_call->name->meaning->built_in;
    bool is_function = row->rest[0] == '(';
    if (is_function != (name_or_call->kind == SYNTAX_CALL)) {
        COMPLAIN(l, name_or_call->place,
                 is_function ? "%s is a function; write %s(...)"
                             : "%s is no function; write just %s",
                 name, name);
        return bad_value(l);
    }
    for (;; row++) {
        const syntax **parsed = &l->library[row - built_ins];
        *parsed = *parsed ? *parsed : library_parse(l, row->name, row->rest);
        if (!*parsed)
            return bad_value(l);
        if (count_of((*parsed)->items) >= count_of(name_or_call->items) ||
            row + 1 == built_ins + built_in_count || strcmp(row[1].name, name) != 0)
            return call_row(l, row, *parsed, name_or_call);
    }
}
