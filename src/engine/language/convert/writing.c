// Adding to a block.
#include "language/convert/converter.h"

#include "language/text/text.h"

#include <math.h>
#include <string.h>

statement *say(writer *at, statement model) {
    statement *made = workshop_take(at->c->w, sizeof *made);
    if (!made)
        return memset(&at->c->spare, 0, sizeof *made);
    *made = model;
    *(at->last ? &at->last->next : &at->first) = made;
    return at->last = made;
}

// An absent value adds nothing.
void add_item(converter *c, item **list, const char *name, const formula *value) {
    while (*list)
        list = &(*list)->next;
    if (value && (*list = workshop_take(c->w, sizeof **list)))
        **list = (item){name, value, NULL};
}

const formula *named(writer *at, const char *stem, const formula *value) {
    const formula *made = new_local(at->c->w, stem, value->range);
    say(at, (statement){SAY_DECLARE, .subject = made, .value = value});
    return made;
}

void say_remarks(writer *at, const markup_comment *first) {
    for (const markup_comment *comment = first; comment; comment = comment->next)
        if (*text_skip_blanks(comment->text))
            say(at, (statement){SAY_COMMENT, .word = comment->text});
}

static void say_all_in(writer *at, const markup_element *part) {
    say_remarks(at, part->before.first);
    for (const markup_element *child = part->first_child; child; child = child->next_sibling)
        say_all_in(at, child);
    say_remarks(at, part->at_end.first);
}

static bool holds_commands(const tree_node *node) {
    return node->kind == NODE_ACTION || node->kind == NODE_REPEAT ||
           (node->kind == NODE_BULLET && node->first_child);
}

// A node that is written out more than once has them the first time.
void say_comments(writer *at, const tree_node *node) {
    const markup_element *element = at->c->records[node->index].element;
    bool *has_comments = &at->c->drafts[node->index].has_comments;
    if (*has_comments || !element)
        return;
    *has_comments = true;
    say_remarks(at, element->before.first);
    for (const markup_element *part = element->first_child; part; part = part->next_sibling)
        if (!part->is_node)
            say_all_in(at, part);
    if (!holds_commands(node))
        say_remarks(at, element->at_end.first);
}

void say_closing_comments(writer *at, const tree_node *node) {
    const markup_element *element = at->c->records[node->index].element;
    if (element && holds_commands(node))
        say_remarks(at, element->at_end.first);
}

// They are kept in the order of their lines, each once.
void warn_at(converter *c, int line, const char *cause) {
    ergo_conversion *result = c->result;
    ergo_error warning;
    fail_in_file(&warning, ERGO_BAD_PATTERN, c->file, line, "warning: %s", cause);
    int place = 0;
    for (; place < result->warning_count && result->warnings[place].line <= line; place++)
        if (strcmp(result->warnings[place].message, warning.message) == 0)
            return;
    if (place == ERGO_MAX_CONVERSION_WARNINGS)
        return;
    result->warning_count += result->warning_count < ERGO_MAX_CONVERSION_WARNINGS;
    memmove(&result->warnings[place + 1], &result->warnings[place],
            (size_t)(result->warning_count - 1 - place) * sizeof warning);
    result->warnings[place] = warning;
}

writer thread_start(converter *c) {
    const formula *zero = number_formula(c->w, 0);
    return (writer){c, .drift = {zero, zero}, .ramping = {INFINITY, -INFINITY, false},
                    .sequences = {{.last = zero, .is_set = zero}, {.last = zero, .is_set = zero}}};
}

writer inner_block(const writer *outer) {
    writer inner = {outer->c, .lag = outer->lag};
    for (int i = 0; i < SEQUENCES; i++)
        inner.sequences[i] =
            (sequence){.last = outer->sequences[i].last, .is_set = outer->sequences[i].is_set};
    return inner;
}

void say_vanish(writer *at, bool is_early) {
    if (is_early)
        warn_at(at->c, at->vanished_line,
                "BulletML goes on firing until the end of the tick of a <vanish>, but here the "
                "script ends at once");
    say(at, (statement){SAY_WORD, .word = "vanish"});
    at->vanished_line = 0;
}

statement *end_block(writer *at) {
    if (at->vanished_line)
        say_vanish(at, true);
    return at->first;
}

void give_up_lag(writer *at, const tree_node *node) {
    if (at->lag && (at->c->habits[node->index].does.may & (WAITS | STEERS))) {
        warn_at(at->c, node->line,
                "BulletML's clock falls a tick behind between a bullet's actions, which shortens "
                "this by a tick; here it takes its full time");
        at->lag = 0;
    }
}
