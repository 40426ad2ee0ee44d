// Which statements and handlers are a book's own, and where each may stand.
#include "language/book/binder.h"

static void call_task(binder *b, global *task, const syntax *s) {
    lowering *l = &b->lowering;
    value arguments[MOST_ARGUMENTS];
    lower_arguments(l, task->declaration, s, arguments);
    add_use(b, (book_use){.script = task_for(b, instance_of(l, task, arguments, s->place))});
    append_node(l, reference_to(l, task, arguments, s->place));
}

// Returns false for a word that is the language's to deal with.
static bool lower_word(binder *b, symbol *word, const syntax *s) {
    lowering *l = &b->lowering;
    const ergo_command *command = own_meaning(b, word)->command;
    global *declared = word->meaning->global;
    bool is_call = s->kind == SYNTAX_CALL, fires = symbol_is(word, "fire");
    bool is_task = declared && declared->kind == GLOBAL_OWN && declared->own->kind == OWN_TASK;
    bool is_pattern = declared && declared->kind == GLOBAL_PATTERN;
    is_task &= is_call || !command;
    if (!is_for_actors(b) && (fires || (is_call && is_pattern) || (!command && !is_task)))
        return false;
    if (!command && !is_task && !is_pattern && !fires)
        return false;
    if (l->frame->is_function)
        FAULT(b, s->place, "a function only calculates; for %s, declare a task", word->text);
    else if (!is_for_actors(b))
        FAULT(b, s->place, "a pattern cannot use %s", word->text);
    else if (is_task && !is_call)
        FAULT(b, s->place, "to call the task, write %s(...), with no space", word->text);
    else if (is_task)
        call_task(b, declared, s);
    else if (command)
        lower_hosts_command(b, command, s);
    else if (is_pattern)
        FAULT(b, s->place, "%s is a pattern; write start %s", word->text, word->text);
    else
        FAULT(b, s->place, "only a pattern can fire");
    return true;
}

bool lower_own_statement(lowering *l, const syntax *s) {
    binder *b = binder_of(l);
    if (s->kind == SYNTAX_ASSIGN || (s->kind == SYNTAX_COMMAND && symbol_is(s->word, "ease")))
        return lower_target_change(b, s);
    if (s->kind == SYNTAX_OPTIONS && is_for_actors(b)) {
        FAULT(b, s->place,
              "options go at the start of a declaration, or after a command and a comma");
        return true;
    }
    return (s->kind == SYNTAX_COMMAND || s->kind == SYNTAX_CALL) &&
           lower_word(b, s->kind == SYNTAX_CALL ? s->name : s->word, s);
}

int own_events(lowering *l, const syntax *on) {
    binder *b = binder_of(l);
    if (!is_for_actors(b))
        return 0;
    const syntax *what = on->items && !on->items->next ? on->items : NULL;
    bool is_name = what && what->kind == SYNTAX_NAME;
    int event = is_name ? word_place(b->desc->events, what->name->text) : -1;
    if (event >= 0 && event < BOOK_MAX_EVENTS) {
        b->script->events |= 1u << event;
        return 1 << event;
    }
    char events[200];
    join_words(events, sizeof events, b->desc->events);
    FAULT(b, what ? what->place : on->place, "write on signal NAME { }%s%s",
          events[0] ? ", or on and an event: " : "", events);
    return 1;
}

void offer_own_words(lowering *l, text_nearest *nearest, bool of_declarations) {
    const ergo_book_desc *desc = binder_of(l)->desc;
    for (int i = 0; i < desc->command_count; i++)
        if (desc->commands[i].declares == of_declarations)
            text_offer(nearest, desc->commands[i].word);
    if (of_declarations)
        text_offer(nearest, "task");
}
