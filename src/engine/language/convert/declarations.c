// The file: `main`, and each labelled element that is not written out in all its places.
#include "language/convert/converter.h"

#include <string.h>

static statement *drop_last_return(statement *first) {
    statement **link = &first;
    while (*link && (*link)->next)
        link = &(*link)->next;
    if (*link && (*link)->kind == SAY_WORD && strcmp((*link)->word, "return") == 0)
        *link = NULL;
    return first;
}

static statement heading(converter *c, const char *kind, const char *name) {
    return (statement){SAY_BLOCK, kind, .subject = word_formula(c->w, name, any_span(), 0)};
}

static statement *bullet_body(converter *c, const tree_node *bullet, const meanings *names) {
    writer at = thread_start(c);
    statement *options = say(&at, (statement){.kind = SAY_OPTIONS});
    for (sequence_kind kind = 0; kind < SEQUENCES; kind++) {
        tree_value value = sequence_value(bullet, kind);
        if (value.expr && value.type != VALUE_SEQUENCE)
            *(kind == OF_SPEED ? &options->speed : &options->angle) =
                value_formula(&at, kind, value, names);
    }
    add_bullet_options(c, options, bullet, names);
    options->next = drop_last_return(convert_script(c, bullet, names));
    return at.first;
}

static void declare(converter *c, const tree_node *routine) {
    const node_record *record = &c->records[routine->index];
    node_draft *draft = &c->drafts[routine->index];
    statement made =
        heading(c, routine->kind == NODE_BULLET ? "bullet " : "pattern ", record->name);
    writer outside = {.c = c}, at = thread_start(c);
    context in = {0};
    unsigned taken = meanings_taken(c, routine);
    for (int i = 0; i < MEANINGS; i++)
        if (taken >> i & 1) {
            in.names.of[i] = new_local(c->w, stem_of_meaning(routine, i),
                                       record->is_known ? record->given[i] : any_span());
            add_item(c, &made.arguments, NULL, in.names.of[i]);
        }
    for (sequence_kind kind = 0; kind < SEQUENCES; kind++)
        if (takes_sequence(c, routine, kind)) {
            at.sequences[kind] =
                (sequence){.last = new_local(c->w, kind == OF_SPEED ? "last_speed" : "last_angle",
                                             any_span())};
            add_item(c, &made.arguments, NULL, at.sequences[kind].last);
        }
    if (!starts_thread(c, routine))
        at.drift[0] = at.drift[1] = NULL;
    say_comments(&outside, routine);
    draft->is_open = true;
    if (routine->kind != NODE_BULLET)
        convert_body(&at, routine, &in);
    made.body = routine->kind == NODE_BULLET ? bullet_body(c, routine, &in.names)
                                             : drop_last_return(end_block(&at));
    draft->is_open = false;
    draft->is_timed = starts_thread(c, routine);
    draft->ramping = at.ramping;
    say(&outside, made);
    draft->declaration = outside.first;
}

// The host passes them by number, so there can be no gaps.
static meanings host_meanings(converter *c, statement *main) {
    meanings names = {.of[LOOP_INDEX] = number_formula(c->w, 0)};
    for (int t = 0; t < c->document->top_count; t++) {
        const tree_node *top = c->document->tops[t];
        unsigned uses = c->habits[top->index].uses & ~(1u << LOOP_INDEX);
        for (int i = 0; uses >> i; i++)
            if (!names.of[i]) {
                names.of[i] = new_local(c->w, stem_of_meaning(top, i), any_span());
                add_item(c, &main->arguments, NULL, names.of[i]);
            }
    }
    return names;
}

static statement *thread_of(converter *c, writer *outside, const tree_node *top,
                            const context *in) {
    writer at = thread_start(c);
    if (c->document->top_count > 1 || c->records[top->index].is_called) {
        convert_call(&at, top, in);
    } else {
        say_comments(outside, top);
        convert_body(&at, top, in);
    }
    return drop_last_return(end_block(&at));
}

static statement *declare_main(converter *c) {
    const tree *document = c->document;
    statement made = heading(c, "pattern ", "main");
    context in = {.names = host_meanings(c, &made)};
    writer outside = {.c = c}, branches = {.c = c}, body = {.c = c};
    for (int i = 0; i < document->top_count; i++) {
        made.body = thread_of(c, &outside, document->tops[i], &in);
        if (made.body)
            say(&branches,
                made.body->next ? (statement){SAY_BLOCK, "", .body = made.body} : *made.body);
    }
    if (document->top_count > 1)
        made.body = say(&body, (statement){SAY_BLOCK, "together", .body = branches.first});
    say(&outside, made);
    return outside.first;
}

static void append(writer *file, const statement *first) {
    for (; first; first = first->next)
        say(file, *first)->next = NULL;
}

// Those that nothing uses are kept, for the author may want them yet.
statement *draft_file(converter *c) {
    const tree *document = c->document;
    statement *main = declare_main(c);
    for (int i = 0; i < document->node_count; i++)
        if (c->nodes[i]->label && !c->records[i].is_called && !c->records[i].is_top)
            want(c, c->nodes[i]);
    while (c->wanted && !workshop_failed(c->w)) {
        const tree_node *routine = c->wanted;
        c->wanted = c->drafts[routine->index].next_wanted;
        declare(c, routine);
    }
    check_threads(c);
    writer file = {.c = c};
    say_remarks(&file, c->root->before.first);
    if (file.first)
        say(&file, (statement){SAY_COMMENT, .word = ""});
    if (document->setting_count > 0)
        say(&file, (statement){SAY_WORD, .word = "param sign = 1 in -1..1"});
    for (int i = 0; i < document->node_count; i++) {
        if (document->tops[0]->index == i)
            append(&file, main);
        append(&file, c->drafts[i].declaration);
    }
    if (document->top_count == 0)
        append(&file, main);
    for (int i = 0; i < document->node_count; i++)
        say_comments(&file, c->nodes[i]);
    say_remarks(&file, c->root->at_end.first);
    return file.first;
}
