// Variables. Each has a cell until the end of its block, unless it is only a name for a constant.
#include "language/compiler/compiler.h"

static void find_in(compiler *c, const tree_node *parent, const tree_node **declarations) {
    for (const tree_node *node = parent->first_child; node; node = node->next_sibling) {
        if (node->kind == NODE_VARIABLE)
            declarations[node->variable] = node;
        else if (node->kind == NODE_ASSIGN && declarations[node->variable])
            c->facts[declarations[node->variable]->index].is_assigned = true;
        else if (node->kind != NODE_FIRE)
            find_in(c, node, declarations);
    }
}

void find_assignments(compiler *c, const tree_node *routine_node) {
    const tree_node *declarations[TREE_MAX_VARIABLES] = {0};
    find_in(c, routine_node, declarations);
}

void declare_variable(compiler *c, const tree_node *node, const scope *names) {
    operand value = compile_value(c, node->value, names);
    bool is_steady =
        value.place == IN_CONSTANT || value.place == IN_RANK; // a setting may change in a wait
    if (!is_steady || c->facts[node->index].is_assigned) {
        emit_command(c, value, DO_STORE, 0, c->top);
        value = (operand){.place = IN_CELL, .cell = c->top, .depends = value.depends};
        need_cells(c, ++c->top);
    }
    c->variables[node->variable] = (variable){value, c->loops};
}

// Of the loop that has just been opened.
void declare_turn(compiler *c, const tree_node *node) {
    c->variables[node->variable] = (variable){{.place = IN_LOOP, .cell = c->top - 1}, c->loops};
}

// What the variable depends on only grows. That misses what a later line gives it for the next turn
// of a loop, but such a loop is not wide, and nor is any round it.
void assign_variable(compiler *c, const tree_node *node, const scope *names) {
    variable *target = &c->variables[node->variable];
    operand value = compile_value(c, node->value, names);
    emit_command(c, value, DO_STORE, 0, target->value.cell);
    target->value.depends |= value.depends | c->conditions;
    effects_of_assignment(&c->does, target->loops);
}
