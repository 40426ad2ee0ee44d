// A book's patterns. Each has a tree of its own, which is made at once, in the middle of the
// routine that names it.
#include "language/book/binder.h"

#include <string.h>

enum {
    TERMS_IN_A_TREE = 48 // as its memory compares with a term's
};

// Returns what close_tree needs.
static lowering open_tree(binder *b) {
    lowering *l = &b->lowering, outside = *l;
    l->document = TAKE(l->reading, tree);
    l->first_instance = l->last_instance = NULL;
    memset((void *)l->plain_bullets, 0, sizeof l->plain_bullets);
    spend(l, TERMS_IN_A_TREE);
    return outside;
}

static void close_tree(binder *b, const lowering *outside, instance *entry) {
    lowering *l = &b->lowering;
    lower_instances(l);
    if (entry && !l->reading->stopped && l->reading->faults.count == 0)
        find_threads(l, entry);
    l->document = outside->document;
    l->place = outside->place;
    l->entry = NULL;
}

// The instances of its shadow are never lowered: they only tell one set of arguments from another.
int pattern_for(binder *b, global *declared, const value *arguments, source_place place) {
    lowering *l = &b->lowering;
    global **shadow = &declared->own->shadow;
    if (!*shadow) {
        *shadow = TAKE(l->reading, global);
        **shadow = (global){.kind = GLOBAL_PATTERN, .declaration = declared->declaration};
    }
    instance *key = instance_of(l, *shadow, arguments, place);
    if (key->own)
        return key->own->index;
    key->own = TAKE(l->reading, book_script);
    lowering outside = open_tree(b);
    const syntax *s = declared->declaration;
    key->own->index = b->trees.count;
    add_pattern(b, l->document, s->name->text, s->place);
    instance *entry = instance_of(l, declared, arguments, place);
    l->entry = entry->node;
    close_tree(b, &outside, entry);
    return key->own->index;
}

int pattern_in_place(binder *b, const syntax *first, tree_node *copies, bool is_firing) {
    lowering *l = &b->lowering, outside = open_tree(b);
    int index = b->trees.count;
    add_pattern(b, l->document, "", l->place);
    instance entry = {.node = new_node(l, NODE_ACTION)};
    entry.node->label = "";
    l->entry = entry.node;
    frame inside = {.outer = l->frame, .copies = copies};
    b->starter = l->frame;
    b->is_firing = is_firing;
    frame_mark mark = enter_frame(l, &inside);
    lower_script(l, entry.node, first);
    leave_frame(l, mark);
    b->starter = NULL;
    close_tree(b, &outside, &entry);
    return index;
}

void check_pattern(binder *b, global *declared) {
    lowering *l = &b->lowering, outside = open_tree(b);
    if (declared->kind == GLOBAL_PATTERN && !declared->is_used) {
        value arguments[MOST_ARGUMENTS];
        bad_arguments(l, declared->declaration, arguments);
        l->entry = instance_of(l, declared, arguments, declared->declaration->place)->node;
    } else {
        check_declaration(l, declared);
    }
    close_tree(b, &outside, NULL);
}
