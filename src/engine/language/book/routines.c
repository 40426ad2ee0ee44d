// The bodies of routines and tasks, and what can be said of a routine once all are lowered.
#include "language/book/binder.h"

enum {
    MOST_CALL_DEPTH = 1000
};

static void bind_defaults(lowering *l, const syntax *declaration) {
    value arguments[MOST_ARGUMENTS];
    int count = lower_arguments(l, declaration, &(syntax){.place = declaration->place}, arguments);
    for (int i = 0; i < count; i++)
        arguments[i] = kept_value(l, arguments[i]);
    bind_arguments(l, declaration, arguments);
}

static void lower_body(binder *b, book_script *script) {
    lowering *l = &b->lowering;
    const syntax *declaration = script->of->declaration, *first = declaration->block->items;
    b->script = script;
    l->place = declaration->place;
    frame inside = {0};
    frame_mark outside = enter_frame(l, l->script = &inside);
    block_mark mark = open_block(l, script->node);
    if (script->arguments)
        bind_arguments(l, declaration, script->arguments);
    else
        bind_defaults(l, declaration);
    l->block = ++l->blocks; // a var may hide an argument
    if (script->command) {
        lower_opening(b, declaration, &first);
        lower_with_handlers(l, first);
    } else {
        lower_statements(l, first);
    }
    close_block(l, mark);
    leave_frame(l, outside);
    note_what_varies(script);
    b->script = NULL;
    l->script = NULL;
}

static void lower_waiting(binder *b) {
    for (; b->first_waiting && spend(&b->lowering, 1);
         b->first_waiting = b->first_waiting->next_waiting)
        lower_body(b, b->first_waiting);
    b->first_waiting = b->last_waiting = NULL;
}

// A declaration that needs arguments, and that nothing names, has a routine that does nothing.
void lower_routines(binder *b) {
    lowering *l = &b->lowering;
    for (global *each = b->own_globals; each && spend(l, 1); each = each->own->next)
        if (each->own->kind == OWN_ROUTINE && !needed_argument(each->declaration))
            routine_for(b, each, NULL, each->declaration->place);
    lower_waiting(b);
    for (global *each = b->own_globals; each && spend(l, 1); each = each->own->next)
        if (each->own->kind == OWN_ROUTINE && !each->own->first->node)
            each->own->first->node = new_node(l, NODE_ACTION);
}

static void check_within(binder *b, const book_script *routine, const book_use *use) {
    if (word_place(use->command->within, routine->command->word) >= 0)
        return;
    char allowed[200];
    join_words(allowed, sizeof allowed, use->command->within);
    const ergo_part *part = part_at(b, PARTS_ROUTINE, routine->index);
    FAULT(b, use->place, "%s belongs in %s, not in %s%s%.63s", use->command->word, allowed,
          routine->command->word, part->text[0] ? " " : "", part->text);
}

// Goes through a routine and each task that it calls, once.
static void survey(binder *b, book_script *routine, book_script *script, book_array *named,
                   int depth) {
    routine->varies |= script->varies;
    for (const book_use *use = script->uses; use && spend(&b->lowering, 1); use = use->next) {
        if (use->command)
            check_within(b, routine, use);
        if (use->command || use->script->visited_by == routine->index + 1)
            continue;
        use->script->visited_by = routine->index + 1;
        if (use->script->index >= 0)
            *(ergo_value *)append_item(b, named, sizeof use->value) = use->value;
        else if (depth < MOST_CALL_DEPTH) // deeper calls do not compile
            survey(b, routine, use->script, named, depth + 1);
    }
}

void survey_routines(binder *b) {
    for (int i = 0; i < b->scripts.count && spend(&b->lowering, 1); i++) {
        book_script *routine = ((book_script **)b->scripts.items)[i];
        book_array named = {0};
        survey(b, routine, routine, &named, 0);
        ergo_part *part = part_at(b, PARTS_ROUTINE, i);
        part->events = routine->events;
        part->is_constant = !routine->varies;
        part->items = named.items;
        part->item_count = named.count;
    }
}

// Its arguments could be anything, so what it makes cannot be compiled.
void check_unused(binder *b) {
    lowering *l = &b->lowering;
    for (global *each = b->own_globals; each && spend(l, 1); each = each->own->next) {
        value arguments[MOST_ARGUMENTS];
        source_place place = each->declaration->place;
        if (each->is_used || each->own->kind > OWN_TASK)
            continue;
        bad_arguments(l, each->declaration, arguments);
        if (each->own->kind == OWN_ROUTINE)
            routine_for(b, each, arguments, place);
        else
            task_for(b, instance_of(l, each, arguments, place));
        lower_waiting(b);
    }
}
