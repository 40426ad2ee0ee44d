// Only the parameters that an element uses are evaluated, passed and given cells.
#include "language/compiler/compiler.h"

static uint used_in(const tree_expr *expr) {
    if (!expr)
        return 0;
    return expr->op == EXPR_PARAMETER
               ? 1u << expr->parameter
               : used_in(expr->left) | used_in(expr->right) | used_in(expr->condition);
}

static uint used_by_attributes(const tree_node *node) {
    tree_expressions own = tree_expressions_of(node);
    uint used = 0;
    for (int i = 0; i < own.count; i++)
        used |= used_in(own.all[i]);
    return used;
}

// By everything inside the element, which for a bullet is its script.
uint parameters_used(compiler *c, const tree_node *node) {
    node_facts *facts = &c->facts[node->index];
    if (!facts->knows_parameters) {
        for (const tree_node *child = node->first_child; child; child = child->next_sibling)
            facts->parameters |= used_by_attributes(child) | parameters_used(c, child);
        facts->knows_parameters = true;
    }
    return facts->parameters;
}

// `cells` gets the size of the frame: its link and these parameters.
scope scope_of_routine(uint used, uint *cells) {
    scope names = {.loop_cell = 0};
    *cells = 1;
    for (int i = 0; i < TREE_MAX_PARAMETERS; i++) {
        names.parameters[i] = used >> i & 1 ? cell_operand((*cells)++) : constant_operand(1);
        names.parameters[i].depends = INPUT(i);
    }
    return names;
}

operand argument_of(compiler *c, const tree_node *reference, int parameter, const scope *names) {
    return parameter < reference->parameter_count
               ? compile_value(c, reference->parameters[parameter], names)
               : constant_operand(1);
}

// The scope inside a referenced fire or bullet, held for the rest of the statement.
scope scope_through(compiler *c, const tree_node *reference, const scope *names) {
    node_facts *facts = &c->facts[reference->target->index];
    if (!facts->knows_attributes) {
        facts->attributes = used_by_attributes(reference->target);
        facts->knows_attributes = true;
    }
    uint used = facts->attributes | parameters_used(c, reference->target);
    scope inner = *names;
    for (int i = 0; i < TREE_MAX_PARAMETERS; i++)
        inner.parameters[i] =
            used >> i & 1 ? hold(c, argument_of(c, reference, i, names)) : constant_operand(1);
    return inner;
}
