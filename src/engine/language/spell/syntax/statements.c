// Blocks and what stands in them, and how the parser finds its way again after a fault.
#include "language/spell/syntax/parser.h"

static bool at_statement_end(const parser *p) {
    token_kind kind = p->now.kind;
    return kind == TOKEN_END || kind == TOKEN_LINE_END || kind == TOKEN_SEMICOLON ||
           kind == TOKEN_CLOSE_BLOCK;
}

// Inside a block this shows that a brace is missing.
static bool at_declaration(const parser *p) {
    return (at_word(p, "pattern") || at_word(p, "bullet") || at_word(p, "function")) &&
           p->next.kind == TOKEN_NAME;
}

// Skips what is left of a statement with a fault, but looks into its blocks for more.
static void recover(parser *p) {
    bool starts_line = p->now.place.line > p->last.line && p->now.kind == TOKEN_NAME;
    p->lost = false;
    for (int open = 0;
         !starts_line && (!at_statement_end(p) || (open > 0 && at_mark(p, TOKEN_SEMICOLON)));) {
        open += at_mark(p, TOKEN_OPEN) - at_mark(p, TOKEN_CLOSE);
        if (at_mark(p, TOKEN_OPEN_BLOCK))
            parse_block(p);
        else if (advance(p).kind == TOKEN_COMMA)
            skip_line_end(p);
        p->lost = false;
    }
}

// After a statement or a declaration. A closing brace ends one as a line's end does.
static bool ends_well(parser *p) {
    bool after_block = p->last.length == 1 && p->last.file->text[p->last.offset] == '}';
    if (!at_statement_end(p) && !after_block && !at_declaration(p))
        refuse_rest(p);
    return !p->lost;
}

bool finish_statement(parser *p) {
    bool good = ends_well(p);
    if (!good)
        recover(p);
    return good;
}

static syntax *parse_condition(parser *p) {
    syntax *condition = parse_expression(p);
    if (at_mark(p, TOKEN_ASSIGN))
        give_up(p, p->now.place, "= assigns; to compare, write ==");
    return condition;
}

static bool enter(parser *p) {
    if (++p->nesting <= SPELL_MAX_NESTING)
        return true;
    give_up(p, p->now.place, "blocks can nest 64 deep");
    p->reading->stopped = true;
    return false;
}

static syntax *parse_if(parser *p) {
    syntax *made = new_syntax(p, SYNTAX_IF, advance(p).place);
    made->left = parse_condition(p);
    made->block = parse_block(p);
    if (p->next.kind == TOKEN_NAME && symbol_is(p->next.name, "else"))
        skip_line_end(p);
    if (!accept_word(p, "else"))
        return made;
    if (!at_word(p, "if")) {
        made->right = parse_block(p);
        return made;
    }
    syntax *otherwise = new_syntax(p, SYNTAX_BLOCK, p->now.place);
    otherwise->items = enter(p) ? parse_if(p) : NULL;
    p->nesting--;
    made->right = otherwise;
    return made;
}

static syntax *parse_for(parser *p) {
    advance(p);
    syntax *made = take_name(p, SYNTAX_FOR, "a name, as in for i in 0..10");
    if (!accept_word(p, "in"))
        expected(p, "\"in\", as in for i in 0..10");
    made->left = parse_expression(p);
    if (accept_word(p, "by"))
        made->right = parse_expression(p);
    made->block = parse_block(p);
    return made;
}

static syntax *parse_variable(parser *p) {
    symbol *word = advance(p).name;
    syntax *made = take_name(p, SYNTAX_DECLARATION, "a name");
    made->word = word;
    expect_mark(p, TOKEN_ASSIGN);
    skip_line_end(p);
    made->left = parse_expression(p);
    return made;
}

static syntax *parse_assignment(parser *p, const syntax *target) {
    syntax *made = new_syntax(p, SYNTAX_ASSIGN, target->place);
    made->left = target;
    made->op = p->now.kind;
    if (!is_assignment(made->op) || !accept_mark(p, made->op))
        expected(p, "\"=\"");
    skip_line_end(p);
    made->right = parse_expression(p);
    return made;
}

// The options that are written with no comma and no colon, as in `ease x to 9 over 60`.
static syntax *parse_phrase(parser *p) {
    bool is_word =
        at_word(p, "to") || at_word(p, "over") || at_word(p, "by") || at_word(p, "until");
    if (!is_word && !at_mark(p, TOKEN_ADD_TO) && !at_mark(p, TOKEN_SUBTRACT_FROM))
        return NULL;
    token t = advance(p);
    syntax *option = new_syntax(p, SYNTAX_OPTION, t.place);
    option->name = is_word ? t.name : symbol_named(p->reading, token_spelling(t.kind));
    option->left = symbol_is(t.name, "until") ? parse_condition(p) : parse_expression(p);
    return option;
}

static void parse_items(parser *p, syntax *command) {
    syntax_tail tail = &command->items;
    if (symbol_is(command->word, "signal")) {
        do
            append_syntax(&tail, take_name(p, SYNTAX_NAME, "the name of a signal"));
        while (at_mark(p, TOKEN_NAME));
    } else if (symbol_is(command->word, "while")) {
        append_syntax(&tail, parse_condition(p));
    } else if (!at_statement_end(p) && !at_mark(p, TOKEN_OPEN_BLOCK)) {
        append_syntax(&tail, at_word(p, "until") ? parse_phrase(p) : parse_argument(p));
        for (syntax *item = NULL; !p->lost; append_syntax(&tail, item)) {
            bool has_comma = accept_mark(p, TOKEN_COMMA);
            if (has_comma)
                skip_line_end(p);
            item = has_comma ? parse_argument(p) : parse_phrase(p);
            if (!item)
                break;
        }
    }
}

static syntax *parse_command(parser *p) {
    syntax *made = new_syntax(p, SYNTAX_COMMAND, p->now.place);
    made->word = advance(p).name;
    parse_items(p, made);
    const symbol *word = made->word;
    bool needs_block = symbol_is(word, "while") || symbol_is(word, "repeat") ||
                       symbol_is(word, "loop") || symbol_is(word, "together") ||
                       symbol_is(word, "on") || symbol_is(word, "every");
    if (needs_block || at_mark(p, TOKEN_OPEN_BLOCK))
        made->block = parse_block(p);
    return made;
}

static syntax *parse_options(parser *p) {
    syntax *made = new_syntax(p, SYNTAX_OPTIONS, p->now.place);
    syntax_tail tail = &made->items;
    append_syntax(&tail, parse_option(p));
    while (accept_mark(p, TOKEN_COMMA)) {
        skip_line_end(p);
        append_syntax(&tail, parse_option(p));
    }
    return made;
}

static syntax *parse_statement(parser *p) {
    refuse_habits(p);
    if (at_mark(p, TOKEN_OPEN_BLOCK))
        return parse_block(p);
    if (!at_mark(p, TOKEN_NAME) || at_word(p, "else")) {
        expected(p, "a statement");
        return new_syntax(p, SYNTAX_BAD, advance(p).place);
    }
    token_kind next = p->next.kind;
    if (next == TOKEN_COLON)
        return parse_options(p);
    if (at_word(p, "if"))
        return parse_if(p);
    if (at_word(p, "for"))
        return parse_for(p);
    if (at_word(p, "var") || at_word(p, "const") || at_foreign_declarer(p))
        return parse_variable(p);
    bool touches = p->next.place.offset == p->now.place.offset + p->now.place.length;
    bool is_value = is_assignment(next) || next == TOKEN_DOT ||
                    (touches && (next == TOKEN_OPEN || next == TOKEN_OPEN_LIST));
    if (!is_value || syntax_reserves(p->now.name))
        return parse_command(p);
    syntax *target = parse_operand(p);
    return target->kind == SYNTAX_CALL ? target : parse_assignment(p, target);
}

// A variable with a fault is still declared, so that its uses are not faults too.
static void add_statement(parser *p, syntax *block, syntax_tail *tail) {
    syntax *statement = parse_statement(p);
    if (!finish_statement(p)) {
        block->has_lost_some = true;
        if (statement->kind != SYNTAX_DECLARATION)
            return;
        statement->left = new_syntax(p, SYNTAX_BAD, statement->place);
    }
    append_syntax(tail, statement);
}

syntax *parse_block(parser *p) {
    if (p->next.kind == TOKEN_OPEN_BLOCK)
        skip_line_end(p);
    syntax *block = new_syntax(p, SYNTAX_BLOCK, p->now.place);
    syntax_tail tail = &block->items;
    expect_mark(p, TOKEN_OPEN_BLOCK);
    if (p->lost)
        return block;
    for (bool open = enter(p); open && !accept_mark(p, TOKEN_CLOSE_BLOCK);) {
        open = !at_mark(p, TOKEN_END) && !at_declaration(p);
        if (!open)
            refuse(p->reading, block->place, "this { is never closed");
        else if (!accept_mark(p, TOKEN_LINE_END) && !accept_mark(p, TOKEN_SEMICOLON))
            add_statement(p, block, &tail);
    }
    p->nesting--;
    return block;
}
