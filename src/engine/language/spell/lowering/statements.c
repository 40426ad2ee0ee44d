// The walk over statements, and the table of commands.
#include "language/spell/lowering/lowering.h"

#include "basics/count.h"

enum {
    ANY_ITEMS = -1
};

typedef struct {
    const char *word;
    void (*lower)(lowering *l, const syntax *s);
    const char *usage;
    int items;         // values that it takes, or ANY_ITEMS if it checks its own
    bool takes_block;  // the parser has seen to it that one which needs a block has one
    bool in_functions; // it only calculates
} command;

static void lower_wait(lowering *l, const syntax *s) {
    bool has_option = s->items && s->items->kind == SYNTAX_OPTION;
    if (s->items && (s->items->next || (has_option && !symbol_is(s->items->name, "until")))) {
        COMPLAIN(l, s->place, "write wait TICKS, or wait until CONDITION");
        return;
    }
    if (has_option) {
        lower_wait_until(l, s->items->left);
        return;
    }
    const tree_expr *ticks = s->items ? lower_number(l, s->items) : number_term(l, 1);
    add_node(l, NODE_WAIT)->count = ticks;
}

static void lower_vanish(lowering *l, const syntax *s) {
    (void)s;
    add_node(l, NODE_VANISH);
    add_node(l, NODE_END);
}

static void lower_return(lowering *l, const syntax *s) {
    if (l->frame->is_function)
        lower_function_return(l, s);
    else if (s->items)
        COMPLAIN(l, s->items->place, "only a function returns a value");
    else
        add_node(l, NODE_RETURN);
}

static const command commands[] = {
    {"fire", lower_fire, "fire STYLE, option: value", ANY_ITEMS, .takes_block = true},
    {"wait", lower_wait, "wait TICKS", .items = ANY_ITEMS},
    {"vanish", lower_vanish, "vanish alone", .items = 0},
    {"repeat", lower_repeat, "repeat COUNT { }", 1, .takes_block = true, .in_functions = true},
    {"while", lower_while, "while CONDITION { }", 1, .takes_block = true, .in_functions = true},
    {"loop", lower_loop, "loop { } for ever, or repeat COUNT { }", .takes_block = true,
     .in_functions = true},
    {"break", lower_leap, "break alone", .in_functions = true},
    {"continue", lower_leap, "continue alone", .in_functions = true},
    {"return", lower_return, "return VALUE", ANY_ITEMS, .in_functions = true},
    {"ease", lower_ease, "ease QUANTITY to VALUE over TICKS", .items = ANY_ITEMS},
    {"attach", lower_attach, "attach emitter, or attach parent", .items = 1},
    {"follow", lower_follow, "follow POINT", .items = 1},
    {"detach", lower_detach, "detach alone", .items = 0},
    {"together", lower_together, "together { }", .takes_block = true},
    {"signal", lower_signal, "signal NAME", .items = ANY_ITEMS},
    {"on", refuse_handler, "on signal NAME { }", ANY_ITEMS, .takes_block = true},
    {"every", refuse_handler, "every tick { }", ANY_ITEMS, .takes_block = true},
};

static void refuse_command(lowering *l, const syntax *s) {
    const char *word = s->word->text;
    const global *declared = find_global(l, s->word);
    const meaning *means = meaning_of(l, s->word);
    text_nearest nearest = {.written = word};
    for (int i = 0; i < COUNT_OF(commands); i++)
        text_offer(&nearest, commands[i].word);
    static const char *const others[] = {"if", "for", "var", "const"};
    for (int i = 0; i < COUNT_OF(others); i++)
        text_offer(&nearest, others[i]);
    if (l->dialect)
        l->dialect->offer_words(l, &nearest, false);
    if (declared && declared->kind == GLOBAL_PATTERN)
        COMPLAIN(l, s->place, "to call the pattern, write %s(...), with no space", word);
    else if (means->style || (declared && declared->kind == GLOBAL_BULLET))
        COMPLAIN(l, s->place, "to fire it, write fire %s", word);
    else if (!declared || declared->kind != GLOBAL_BROKEN)
        refuse_unknown(l->reading, s->place, "statement", &nearest);
}

static bool fits(const command *form, const syntax *s) {
    int items = 0;
    for (const syntax *item = s->items; item && form->items != ANY_ITEMS; item = item->next)
        items += item->kind == SYNTAX_OPTION ? 2 + form->items : 1;
    return (form->items == ANY_ITEMS || items == form->items) && (form->takes_block || !s->block);
}

static void lower_command(lowering *l, const syntax *s) {
    const command *form = commands;
    while (form < commands + COUNT_OF(commands) && !symbol_is(s->word, form->word))
        form++;
    if (form == commands + COUNT_OF(commands))
        refuse_command(l, s);
    else if (l->frame->is_function && !form->in_functions)
        COMPLAIN(l, s->place, "a function only calculates; to %s, declare a pattern", form->word);
    else if (!fits(form, s))
        COMPLAIN(l, s->place, "write %s", form->usage);
    else
        form->lower(l, s);
}

static void lower_call(lowering *l, const syntax *s) {
    const meaning *means = meaning_of(l, s->name);
    global *declared = find_global(l, s->name);
    if (declared && declared->kind == GLOBAL_PATTERN && !l->frame->is_function) {
        value arguments[MOST_ARGUMENTS];
        lower_arguments(l, declared->declaration, s, arguments);
        append_node(l, reference_to(l, declared, arguments, s->place));
    } else if (declared && declared->kind == GLOBAL_PATTERN) {
        COMPLAIN(l, s->place, "a function only calculates, so it cannot call a pattern");
    } else if (declared && declared->kind == GLOBAL_BULLET) {
        COMPLAIN(l, s->place, "to fire it, write fire %s(...)", s->name->text);
    } else if (declared ? declared->kind != GLOBAL_BROKEN : means->built_in != NULL) {
        COMPLAIN(l, s->place, "%s is not a pattern, and its value is not used", s->name->text);
    } else if (!declared) {
        refuse_name(l, s, "pattern");
    }
}

static void lower_by_kind(lowering *l, const syntax *s) {
    switch (s->kind) {
    case SYNTAX_COMMAND: lower_command(l, s); break;
    case SYNTAX_CALL: lower_call(l, s); break;
    case SYNTAX_ASSIGN: lower_assignment(l, s); break;
    case SYNTAX_IF: lower_if(l, s); break;
    case SYNTAX_FOR: lower_for(l, s); break;
    case SYNTAX_BLOCK: lower_block(l, add_node(l, NODE_ACTION), s); break;
    case SYNTAX_OPTIONS:
        COMPLAIN(l, s->place, "options go at the start of a bullet, or after a fire and a comma");
        break;
    default: break;
    }
}

// The variables that a statement needs end with it, so several nodes get a block round them.
static void lower_statement(lowering *l, const syntax *s) {
    tree_node all = {0};
    block_mark mark = open_block(l, &all);
    if (!l->dialect || l->frame->is_library || !l->dialect->lower_statement(l, s))
        lower_by_kind(l, s);
    close_block(l, mark);
    if (all.first_child &&
        (all.first_child->next_sibling || all.first_child->kind == NODE_VARIABLE))
        add_node(l, NODE_ACTION)->first_child = all.first_child;
    else if (all.first_child)
        append_node(l, (tree_node *)all.first_child);
}

void walk_statements(lowering *l, const syntax *first) {
    source_place place = l->place;
    l->depth++; // which bounds the blocks that functions bring, as it does their expressions
    for (const syntax *s = first; s && spend(l, 1); s = s->next) {
        l->place = l->frame->is_library ? place : s->place;
        if (s->kind == SYNTAX_DECLARATION)
            lower_variable(l, s);
        else
            lower_statement(l, s);
    }
    l->depth--;
    l->place = place;
}
