// `together`, and the threads that an emitter starts with.
#include "language/spell/lowering/lowering.h"

#include <ergo/patterns.h>

void lower_together(lowering *l, const syntax *s) {
    if (l->frame->is_bullet)
        COMPLAIN(l, s->place, "together is only for emitters");
    int loops = l->frame->loops, branches = 0;
    l->frame->loops = 0;
    block_mark mark = open_block(l, add_node(l, NODE_TOGETHER));
    for (const syntax *branch = s->block->items; branch && spend(l, 1); branch = branch->next) {
        syntax alone = *branch;
        alone.next = NULL;
        if (branches++ == ERGO_MAX_THREADS)
            COMPLAIN(l, branch->place, "together can have %d branches", ERGO_MAX_THREADS);
        if (branch->kind == SYNTAX_DECLARATION)
            COMPLAIN(l, branch->place,
                     "each statement here is a thread; declare %s before together",
                     branch->name->text);
        lower_block(l, add_node(l, NODE_ACTION),
                    branch->kind == SYNTAX_BLOCK ? branch : &(syntax){.items = &alone});
    }
    close_block(l, mark);
    l->frame->loops = loops;
}

static bool only_fires(const tree_node *node) {
    if (node->kind == NODE_FIRE || node->kind == NODE_VARIABLE || node->kind == NODE_ASSIGN)
        return true;
    for (const tree_node *child = node->first_child; child; child = child->next_sibling)
        if (!only_fires(child))
            return false;
    return node->kind == NODE_ACTION || node->kind == NODE_FOR || node->kind == NODE_IF;
}

// A `together` that ends `main` needs no forking if all before it only fires: its branches can be
// the emitter's own threads, and the first of them does that firing.
static tree_node *closing_together(const instance *main) {
    const tree_node *node = main->calls == 0 ? main->node->first_child : NULL;
    while (node && node->next_sibling && node->kind != NODE_VARIABLE && only_fires(node))
        node = node->next_sibling;
    bool fits = node && node->kind == NODE_TOGETHER && !node->next_sibling && node->first_child;
    return fits ? (tree_node *)node : NULL;
}

void find_threads(lowering *l, instance *main) {
    tree *document = l->document;
    document->tops =
        (const tree_node **)reading_take(l->reading, ERGO_MAX_THREADS * sizeof(tree_node *));
    document->tops[document->top_count++] = main->node;
    tree_node *together = closing_together(main);
    if (!together)
        return;
    tree_node *first = (tree_node *)together->first_child;
    for (const tree_node *branch = first->next_sibling; branch; branch = branch->next_sibling)
        document->tops[document->top_count++] = branch;
    together->kind = NODE_ACTION;
    first->next_sibling = NULL;
}
