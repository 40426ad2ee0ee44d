// The tree's nodes, and the variables that last as long as a block of them.
#include "language/spell/lowering/lowering.h"

enum {
    TERMS_IN_A_NODE = 4 // as a node's memory compares with a term's
};

tree_node *new_node(lowering *l, tree_kind kind) {
    tree_node *node = TAKE(l->reading, tree_node);
    node->kind = kind;
    node->line = l->place.line;
    node->where = l->place;
    node->index = l->document->node_count++;
    spend(l, TERMS_IN_A_NODE);
    return node;
}

void append_node(lowering *l, tree_node *node) {
    *l->tail = node;
    l->tail = &node->next_sibling;
}

tree_node *add_node(lowering *l, tree_kind kind) {
    tree_node *node = new_node(l, kind);
    append_node(l, node);
    return node;
}

block_mark open_block(lowering *l, tree_node *parent) {
    block_mark mark = {l->tail, l->bindings, l->block, l->variables};
    l->tail = &parent->first_child;
    l->block = ++l->blocks;
    return mark;
}

void drop_names(lowering *l, const binding *latest_kept) {
    for (; l->bindings != latest_kept; l->bindings = l->bindings->earlier)
        l->bindings->name->meaning->local = l->bindings->hidden;
}

void close_block(lowering *l, block_mark mark) {
    drop_names(l, mark.bindings);
    l->tail = mark.tail;
    l->block = mark.block;
    l->variables = mark.variables;
}

void lower_block(lowering *l, tree_node *parent, const syntax *block) {
    block_mark mark = open_block(l, parent);
    lower_statements(l, block->items);
    close_block(l, mark);
}

int new_variable(lowering *l) {
    if (l->variables < TREE_MAX_VARIABLES)
        return l->variables++;
    refuse(l->reading, l->place, "there are too many variables at once");
    l->reading->stopped = true;
    return 0;
}

void set_variable(lowering *l, tree_kind declare_or_assign, int variable, const tree_expr *term) {
    tree_node *node = add_node(l, declare_or_assign);
    node->variable = variable;
    node->value = term;
}

static const tree_expr *in_variable(lowering *l, const tree_expr *term) {
    int variable = new_variable(l);
    set_variable(l, NODE_VARIABLE, variable, term);
    return leaf_term(l, EXPR_VARIABLE, variable);
}

const tree_expr *held(lowering *l, const tree_expr *term) {
    bool is_simple = !term->left && term->op != EXPR_RAND;
    return is_simple || l->at_load ? term : in_variable(l, term);
}

static const tree_expr *kept(lowering *l, const tree_expr *term) {
    bool is_fixed = term->op == EXPR_NUMBER || term->op == EXPR_RANK || term->op == EXPR_PARAMETER;
    return is_fixed || l->at_load ? term : in_variable(l, term);
}

static value each_part(lowering *l, value v,
                       const tree_expr *(*change)(lowering *, const tree_expr *)) {
    v.x = change(l, v.x);
    v.y = v.kind == IS_POINT ? change(l, v.y) : v.y;
    return v;
}

value held_value(lowering *l, value v) {
    return each_part(l, v, held);
}

value kept_value(lowering *l, value v) {
    return each_part(l, v, kept);
}

value value_in_variables(lowering *l, value v) {
    return each_part(l, v, in_variable);
}

static int parts_of(value v) {
    return v.kind == IS_POINT ? 2 : 1;
}

// Puts the nodes from `*start` on in a block that ends by assigning the value to these variables,
// which are declared ahead of it.
static value enclose(lowering *l, const tree_node **start, value v, const int numbers[2]) {
    const tree_expr **parts[2] = {&v.x, &v.y};
    for (int i = 0; i < parts_of(v); i++)
        set_variable(l, NODE_ASSIGN, numbers[i], *parts[i]);
    const tree_node *work = *start;
    l->tail = start;
    for (int i = 0; i < parts_of(v); i++) {
        set_variable(l, NODE_VARIABLE, numbers[i], number_term(l, 0));
        *parts[i] = leaf_term(l, EXPR_VARIABLE, numbers[i]);
    }
    add_node(l, NODE_ACTION)->first_child = work;
    v.y = v.kind == IS_POINT ? v.y : v.x;
    return v;
}

static bool is_known_at_load(value v) {
    return v.kind == IS_LIST || v.kind == IS_BULLET || !(term_needs(v.x) | term_needs(v.y));
}

// Its kind is known only afterwards, so the result is given two numbers ahead of the work's.
value lower_apart(lowering *l, const syntax *s, bool in_variables) {
    int first = l->variables, numbers[2];
    numbers[0] = new_variable(l);
    numbers[1] = new_variable(l);
    const tree_node **start = l->tail;
    value v = lower_value(l, s);
    if (*start && !is_known_at_load(v)) {
        l->variables = first + parts_of(v);
        return enclose(l, start, v, numbers);
    }
    *(l->tail = start) = NULL;
    l->variables = first;
    return in_variables ? value_in_variables(l, v) : v;
}

value with_fewer_variables(lowering *l, const tree_node **start, value v) {
    int variables = 0, numbers[2] = {0};
    for (const tree_node *node = *start; node && spend(l, 1); node = node->next_sibling)
        variables += node->kind == NODE_VARIABLE;
    if (variables < parts_of(v) + 2 || is_known_at_load(v))
        return v;
    for (int i = 0; i < parts_of(v); i++)
        numbers[i] = new_variable(l);
    return enclose(l, start, v, numbers);
}
