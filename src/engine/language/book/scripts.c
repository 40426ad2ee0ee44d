// Which routines and tasks there are, and what each names. A body is lowered after its callers.
#include "language/book/binder.h"

book_script *new_routine(binder *b, const ergo_command *command, source_place place) {
    if (b->scripts.count == BOOK_MAX_ROUTINES) {
        FAULT(b, place, "a book can have %d declarations and blocks", BOOK_MAX_ROUTINES);
        b->lowering.reading->stopped = true;
    }
    book_script *made = TAKE(b->lowering.reading, book_script);
    *made = (book_script){.command = command, .index = add_part(b, PARTS_ROUTINE, "", place)};
    *(book_script **)append_item(b, &b->scripts, sizeof(book_script *)) = made;
    ergo_part *part = part_at(b, PARTS_ROUTINE, made->index);
    part->command = (int)(command - b->desc->commands);
    part->declaration = made->index;
    return made;
}

static book_script *queue(binder *b, book_script *script, instance *body) {
    body->own = script;
    script->of = body->of;
    script->node = body->node;
    *(b->last_waiting ? &b->last_waiting->next_waiting : &b->first_waiting) = script;
    return b->last_waiting = script;
}

const syntax *needed_argument(const syntax *declaration) {
    EACH (parameter, declaration->items)
        if (!parameter->left)
            return parameter;
    return NULL;
}

// A declaration's first routine takes no arguments if it can do without.
static book_script *routine_of_defaults(binder *b, global *declared, source_place place) {
    book_script *first = declared->own->first;
    const syntax *s = declared->declaration, *needed = needed_argument(s);
    if (needed)
        FAULT(b, place, "%s needs its argument \"%s\"", s->name->text, needed->name->text);
    if (needed || first->node)
        return first;
    declared->is_used = true;
    instance body = {declared, .node = new_node(&b->lowering, NODE_ACTION)};
    body.node->where = s->place;
    body.node->line = s->place.line;
    return queue(b, first, &body);
}

book_script *routine_for(binder *b, global *declared, const value *arguments, source_place place) {
    if (!arguments || !declared->declaration->items)
        return routine_of_defaults(b, declared, place);
    instance *body = instance_of(&b->lowering, declared, arguments, place);
    if (body->own)
        return body->own;
    book_script *script = declared->own->first;
    if (script->node || !needed_argument(declared->declaration)) {
        script = new_routine(b, declared->own->command, declared->declaration->place);
        *part_at(b, PARTS_ROUTINE, script->index) =
            *part_at(b, PARTS_ROUTINE, declared->own->index);
    }
    script->arguments = body->arguments;
    return queue(b, script, body);
}

book_script *task_for(binder *b, instance *called) {
    if (called->own)
        return called->own;
    book_script *script = TAKE(b->lowering.reading, book_script);
    *script = (book_script){.arguments = called->arguments, .index = -1};
    return queue(b, script, called);
}

void add_use(binder *b, book_use use) {
    book_script *script = b->script;
    if (!script)
        return;
    book_use *kept = TAKE(b->lowering.reading, book_use);
    *kept = use;
    *(script->last_use ? &script->last_use->next : &script->uses) = kept;
    script->last_use = kept;
}

void note_routine(binder *b, ergo_value named) {
    named.argument_count = named.arguments ? named.argument_count : 0;
    if (named.kind == ERGO_ROUTINE && named.index < b->scripts.count)
        add_use(b, (book_use){((book_script **)b->scripts.items)[named.index], .value = named});
}

static bool varies(const tree_node *node) {
    bool does = node->kind == NODE_WAIT || node->kind == NODE_AWAIT || node->kind == NODE_FOLLOW ||
                (node->kind == NODE_CHANGE && node->count) ||
                (node->kind == NODE_HANDLER && !node->value);
    tree_expressions own = tree_expressions_of(node);
    for (int i = 0; i < own.count; i++)
        does |= own.all[i] && (term_needs(own.all[i]) & NEEDS_WORLD);
    for (const tree_node *child = node->first_child; child && !does; child = child->next_sibling)
        does = varies(child);
    return does;
}

void note_what_varies(book_script *script) {
    script->varies |= varies(script->node);
}
