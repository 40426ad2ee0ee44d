// Signals, `wait until`, and the handlers of a script.
#include "language/spell/lowering/lowering.h"

#include "basics/count.h"

static const struct {
    const char *name;
    tree_event event;
} wall_names[] = {
    {"left", TREE_LEFT},     {"right", TREE_RIGHT}, {"top", TREE_TOP},
    {"bottom", TREE_BOTTOM}, {"solid", TREE_SOLID},
};

// Signals need no declaration, and have a namespace of their own.
value lower_seen_signal(lowering *l, const syntax *named) {
    tree *document = l->document;
    int number = 0;
    while (number < document->signal_count && !symbol_is(named->name, document->signals[number]))
        number++;
    if (symbol_is(named->name, "all")) {
        COMPLAIN(l, named->place,
                 "\"all\" cannot name a signal; to raise one, write signal all NAME");
        return bad_value(l);
    }
    if (number == TREE_MAX_SIGNALS) {
        COMPLAIN(l, named->place, "a %s can name %d signals",
                 document->is_hosted ? "book" : "pattern", TREE_MAX_SIGNALS);
        return bad_value(l);
    }
    document->signals[number] = named->name->text;
    document->signal_count += number == document->signal_count;
    return value_of(l, IS_NUMBER, leaf_term(l, EXPR_SIGNAL, number));
}

void lower_signal(lowering *l, const syntax *s) {
    bool for_all = s->items->next && symbol_is(s->items->name, "all");
    const syntax *named = for_all ? s->items->next : s->items;
    if (named->next)
        COMPLAIN(l, s->place, "write signal NAME, or signal all NAME");
    else
        add_node(l, for_all ? NODE_SIGNAL_ALL : NODE_SIGNAL)->value = lower_seen_signal(l, named).x;
}

void lower_wait_until(lowering *l, const syntax *condition) {
    tree_node *node = add_node(l, NODE_AWAIT);
    block_mark mark = open_block(l, node);
    node->value = lower_number(l, condition);
    close_block(l, mark);
}

static int wall_named(lowering *l, const syntax *s) {
    for (int i = 0; i < COUNT_OF(wall_names) && s->kind == SYNTAX_NAME; i++)
        if (symbol_is(s->name, wall_names[i].name))
            return (int)wall_names[i].event;
    COMPLAIN(l, s->place, "a wall is left, right, top, bottom or solid");
    return 0;
}

// Or 0, if it names none.
static int events_named(lowering *l, const syntax *s) {
    bool is_word = s->kind == SYNTAX_NAME;
    if ((is_word || s->kind == SYNTAX_CALL) && symbol_is(s->name, "wall")) {
        int events = 0;
        EACH (wall, s->items)
            events |= wall_named(l, wall);
        return events ? events : TREE_LEFT | TREE_RIGHT | TREE_TOP | TREE_BOTTOM | TREE_SOLID;
    }
    return is_word && symbol_is(s->name, "bounce")  ? TREE_BOUNCE
           : is_word && symbol_is(s->name, "graze") ? TREE_GRAZE
                                                    : 0;
}

// NULL for `every tick`.
static const tree_expr *lower_trigger(lowering *l, const syntax *s) {
    const syntax *what = s->items && !s->items->next ? s->items : NULL;
    if (symbol_is(s->word, "every")) {
        if (!what || what->kind != SYNTAX_NAME || !symbol_is(what->name, "tick"))
            COMPLAIN(l, s->place, "write every tick { }");
        return NULL;
    }
    if (what && what->kind == SYNTAX_SIGNAL)
        return lower_seen_signal(l, what).x;
    int events = l->dialect ? l->dialect->events_named(l, s) : 0;
    if (events != 0)
        return leaf_term(l, EXPR_EVENT, events);
    events = what ? events_named(l, what) : 0;
    if (events == 0)
        COMPLAIN(l, s->place,
                 "write on signal NAME { }, on wall { }, on bounce { } or on graze { }");
    else if (!l->frame->is_bullet)
        COMPLAIN(l, what->place, "only a bullet can have on %s", what->name->text);
    return leaf_term(l, EXPR_EVENT, events);
}

static bool is_handler(const syntax *s) {
    return s->kind == SYNTAX_COMMAND && (symbol_is(s->word, "on") || symbol_is(s->word, "every"));
}

void refuse_handler(lowering *l, const syntax *s) {
    COMPLAIN(l, s->place, "\"%s\" stands directly in %s", s->word->text,
             l->document->is_hosted ? "a declaration or a command's block, and not in a task"
             : l->dialect           ? "a bullet's script or in a pattern that is started"
                                    : "a bullet's script or in main");
}

static void lower_alone(lowering *l, const syntax *s) {
    syntax alone = *s;
    alone.next = NULL;
    lower_statements(l, &alone);
}

static void lower_handlers(lowering *l, const syntax *first) {
    EACH (s, first) {
        if (!is_handler(s) || !spend(l, 1))
            continue;
        l->place = s->place;
        tree_node *handler = add_node(l, NODE_HANDLER);
        handler->value = lower_trigger(l, s);
        lower_block(l, handler, s->block);
    }
}

void lower_with_handlers(lowering *l, const syntax *first) {
    const syntax *handler = first, *body = first;
    while (handler && !is_handler(handler))
        handler = handler->next;
    if (!handler) {
        lower_statements(l, first);
        return;
    }
    for (; body && (is_handler(body) || body->kind == SYNTAX_DECLARATION); body = body->next)
        if (!is_handler(body))
            lower_alone(l, body);

    source_place place = l->place;
    l->document->has_handlers |= !l->frame->is_bullet;
    block_mark all = open_block(l, add_node(l, NODE_HANDLED));
    lower_handlers(l, handler);
    l->place = place;
    open_block(l, add_node(l, NODE_ACTION));
    l->block = all.block; // a name of the script's cannot be declared twice
    EACH (s, body)
        if (!is_handler(s))
            lower_alone(l, s);
    close_block(l, all);
}
