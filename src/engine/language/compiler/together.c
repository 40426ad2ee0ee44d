// `together` (shaders/shared/machine/branches.h). Each branch follows its DO_FORK, and after them
// comes the loop that resumes them in every tick until all have ended.
#include "language/compiler/compiler.h"

typedef struct {
    int number;
    variable outer;
} copied_variable;

typedef struct {
    bool is_own[TREE_MAX_VARIABLES];
    copied_variable copies[THREAD_CELLS];
    uint count;
} branch_variables;

// Only those that it assigns need a copy: only handlers change the others while it runs. A number
// that it declares cannot also be that of a variable outside it.
static void copy_assigned(compiler *c, const tree_node *parent, branch_variables *own) {
    for (const tree_node *node = parent->first_child; node && c->code == ERGO_OK;
         node = node->next_sibling) {
        if (node->kind == NODE_ASSIGN && !own->is_own[node->variable]) {
            variable *target = &c->variables[node->variable];
            own->copies[own->count++] = (copied_variable){node->variable, *target};
            begin_statement(c, NULL);
            emit_command(c, target->value, DO_STORE, 0, c->top);
            target->value.cell = c->top;
            need_cells(c, ++c->top);
        }
        if (node->kind == NODE_ASSIGN || node->kind == NODE_VARIABLE)
            own->is_own[node->variable] = true;
        else if (node->kind != NODE_FIRE)
            copy_assigned(c, node, own);
    }
}

// Afterward `top` is past all the cells that it and its callees use.
static void compile_branch(compiler *c, const tree_node *node, scope names, command_walk *walk) {
    uint earlier_cells = c->current->cells;
    c->current->cells = c->top;
    branch_variables own = {0};
    copy_assigned(c, node, &own);

    jump_list to_end = 0;
    names.returns = &to_end;
    names.exits = NULL;
    walk(c, node, &names, false);
    land_jumps(c, to_end, next_row(c));
    begin_statement(c, NULL);
    emit_on_cell(c, DO_END, 0);

    for (uint i = 0; i < own.count; i++)
        c->variables[own.copies[i].number] = own.copies[i].outer;
    c->top = c->current->cells;
    need_cells(c, earlier_cells);
}

static uint emit_for_branch(compiler *c, uint action, uint type, uint cell) {
    begin_statement(c, NULL);
    return emit(c, (instruction){.action = action, .type = type, .cell = cell}, uvec2(0, 0));
}

static void compile_join(compiler *c, uint first_cell, uint end_cell) {
    jump_list to_check = 0;
    begin_statement(c, NULL);
    emit_jump(c, constant_operand(0), DO_JUMP, &to_check);
    uint next_tick = next_row(c);
    begin_statement(c, NULL);
    emit_command(c, constant_operand(1), DO_WAIT, 0, 0);
    for (uint cell = first_cell; cell < end_cell; cell++)
        emit_for_branch(c, DO_RESUME, 0, cell);
    land_jumps(c, to_check, next_row(c));
    for (uint cell = first_cell; cell < end_cell; cell++)
        point_at(c, emit_for_branch(c, DO_JUMP_IF_RUNNING, 0, cell), next_tick);
}

void compile_together(compiler *c, const tree_node *node, const scope *names, command_walk *walk) {
    if (c->runner == FOR_BULLET)
        compiler_refuse(c, "together is only for emitters, and a bullet calls this");
    uint first_cell = c->top;
    for (const tree_node *each = node->first_child; each; each = each->next_sibling)
        need_cells(c, ++c->top);
    uint end_cell = c->top, cell = first_cell;
    bool left_before = c->does.leaves;
    for (const tree_node *each = node->first_child; each && c->code == ERGO_OK;
         each = each->next_sibling, cell++) {
        uint fork = emit_for_branch(c, DO_FORK, cell == first_cell ? FORK_FIRST : 0, cell);
        compile_branch(c, each, *names, walk);
        point_at(c, fork, next_row(c));
    }

    // It waits only if a branch does.
    bool waits = c->does.waits;
    stand_at(c, node);
    compile_join(c, first_cell, end_cell);
    c->does.waits = waits;
    c->does.leaves = left_before;
    c->top = first_cell;
}
