// Routines, and the commands in them.
#include "language/compiler/compiler.h"

static command_walk compile_commands, compile_children;

static void compile_loop(compiler *c, const tree_node *node, const scope *names) {
    loop open = node->kind == NODE_LOOP
                    ? open_endless_loop(c)
                    : open_loop(c, compile_value(c, node->count, names), node->kind == NODE_FOR);
    scope inside = *names;
    if (node->kind == NODE_REPEAT)
        inside.loop_cell = c->top - 1;
    else
        inside.exits = &open.exits;
    if (node->kind == NODE_FOR)
        declare_turn(c, node);
    compile_commands(c, node, &inside, false);
    close_loop(c, &open);
}

static jump_list *exit_for(compiler *c, const tree_node *node, const scope *names) {
    effects_obstruct(&c->does, "a turn may end early");
    return node->kind == NODE_BREAK ? &names->exits->breaks : &names->exits->continues;
}

static bool only_exits(const tree_node *block) {
    const tree_node *first = block->first_child;
    return first && (first->kind == NODE_BREAK || first->kind == NODE_CONTINUE);
}

static void compile_if(compiler *c, const tree_node *node, const scope *names, bool is_last) {
    const tree_node *first = node->first_child, *second = first->next_sibling;
    bool when = node->value->op != EXPR_NOT;
    operand condition = compile_value(c, when ? node->value : node->value->left, names);
    if (only_exits(first) && !second) {
        emit_jump(c, condition, when ? DO_JUMP_IF : DO_JUMP_UNLESS,
                  exit_for(c, first->first_child, names));
        return;
    }
    branch ways = open_branch(c, condition, when);
    compile_commands(c, first, names, is_last);
    if (second) {
        begin_statement(c, NULL);
        emit_jump(c, constant_operand(0), DO_JUMP, &ways.to_end);
    }
    second_branch(c, &ways);
    if (second)
        compile_commands(c, second, names, is_last);
    close_branch(c, &ways);
}

static void compile_return(compiler *c, const scope *names) {
    effects_obstruct(&c->does, "a turn may end early");
    c->does.leaves = true;
    if (names->returns)
        emit_jump(c, constant_operand(0), DO_JUMP, names->returns);
    else
        emit_on_cell(c, DO_RETURN, 0);
}

static void compile_command(compiler *c, const tree_node *node, const scope *names, bool is_last);

// Its point is worked out while the variables of its children are still there.
static void compile_follow(compiler *c, const tree_node *node, const scope *names) {
    path_code open = open_path(c);
    for (const tree_node *step = node->first_child; step && c->code == ERGO_OK;
         step = step->next_sibling)
        compile_command(c, step, names, false);
    close_path(c, open, node, names);
    c->top = open.cells;
}

static void compile_command(compiler *c, const tree_node *node, const scope *names, bool is_last) {
    begin_statement(c, node);
    switch (node->kind) {
    case NODE_ACTION:
        compile_commands(c, node, names, is_last);
        // Even an empty one keeps the wait before it from being the end of its action.
        if (!node->first_child)
            emit_on_cell(c, DO_NOTHING, 0);
        break;
    case NODE_REPEAT:
    case NODE_FOR:
    case NODE_LOOP: compile_loop(c, node, names); break;
    case NODE_BREAK:
    case NODE_CONTINUE: emit_jump(c, constant_operand(0), DO_JUMP, exit_for(c, node, names)); break;
    case NODE_IF: compile_if(c, node, names, is_last); break;
    case NODE_TOGETHER: compile_together(c, node, names, compile_children); break;
    case NODE_RETURN: compile_return(c, names); break;
    case NODE_END: emit_on_cell(c, DO_END, 0); break;
    case NODE_VARIABLE: declare_variable(c, node, names); break;
    case NODE_ASSIGN: assign_variable(c, node, names); break;
    case NODE_WAIT: emit_command(c, compile_value(c, node->count, names), DO_WAIT, 0, 0); break;
    case NODE_AWAIT: compile_await(c, node, names, compile_children); break;
    case NODE_SIGNAL:
    case NODE_SIGNAL_ALL: compile_signal(c, node); break;
    case NODE_HANDLED: compile_handled(c, node, names, compile_children); break;
    case NODE_VANISH: emit_on_cell(c, DO_VANISH, 0); break;
    case NODE_CHANGE_DIRECTION:
    case NODE_CHANGE_SPEED:
    case NODE_ACCEL: compile_ramps(c, node, names); break;
    case NODE_CHANGE: compile_change(c, node, names); break;
    case NODE_ATTACH: compile_attach(c, node); break;
    case NODE_DETACH: compile_detach(c); break;
    case NODE_FOLLOW: compile_follow(c, node, names); break;
    case NODE_GIVE:
    case NODE_ORDER:
        emit_command(c, compile_value(c, node->value, names),
                     node->kind == NODE_GIVE ? DO_GIVE : DO_ORDER, 0, (uint)node->variable);
        break;
    case NODE_FIRE: compile_fire(c, node, names); break;
    case NODE_REFERENCE:
        if (calls_action(node))
            compile_call(c, node, names, is_last);
        else
            compile_fire(c, node, names);
        break;
    default: compiler_refuse(c, "this command cannot stand here"); break;
    }
}

static void compile_children(compiler *c, const tree_node *parent, const scope *names,
                             bool is_last) {
    for (const tree_node *node = parent->first_child; node && c->code == ERGO_OK;
         node = node->next_sibling) {
        const tree_node *next = node->next_sibling;
        compile_command(c, node, names, next ? next->kind == NODE_RETURN : is_last);
        if (parent->kind == NODE_BULLET && next) {
            begin_statement(c, NULL);
            emit_on_cell(c, DO_YIELD, 0);
        }
    }
}

static void compile_commands(compiler *c, const tree_node *parent, const scope *names,
                             bool is_last) {
    uint top = c->top;
    compile_children(c, parent, names, is_last);
    c->top = top;
}

// Callees come first, because a call needs to know their stacks and their effects.
static void compile_callees(compiler *c, const tree_node *parent) {
    if (go_deeper(c, parent))
        for (const tree_node *node = parent->first_child; node; node = node->next_sibling) {
            if (calls_action(node))
                compile_routine(c, node->target);
            else if (node->kind != NODE_FIRE && node->first_child)
                compile_callees(c, node);
        }
    c->depth--;
}

void compile_routine(compiler *c, const tree_node *node) {
    routine *self = routine_of(c, node);
    if (!self || self->stage != UNSEEN)
        return;
    self->stage = OPEN;
    self->depth = c->depth;
    compile_callees(c, node);

    c->current = self;
    stand_at(c, node);
    c->does = (effects){0};
    c->index_in[0] = INPUT(INPUT_CALLERS_INDEX);
    self->address = next_row(c);
    uint first_link = c->links.count;
    find_assignments(c, node);
    scope names = scope_of_routine(parameters_used(c, node), &c->top);
    need_cells(c, c->top);
    compile_commands(c, node, &names, true);
    begin_statement(c, NULL);
    emit_on_cell(c, DO_RETURN, 0);
    stand_at(c, node);
    self->does = c->does;
    judge_routine(c, first_link);
    self->stage = COMPILED;
    if (self->reaches == self && !self->does.waits && c->facts[node->index].ending == NEVER_RETURNS)
        compiler_note(c, NOTE_NEVER_WAITS, NULL);
}
