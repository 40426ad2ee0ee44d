// Waiting until something holds, and handlers (shaders/shared/machine/reactions.h).
#include "language/compiler/compiler.h"

#include "descriptors/model.h"
#include "shared/reaction.h"

_Static_assert(TREE_LEFT == EVENT_LEFT && TREE_RIGHT == EVENT_RIGHT && TREE_TOP == EVENT_TOP &&
                   TREE_BOTTOM == EVENT_BOTTOM && TREE_SOLID == EVENT_SOLID &&
                   TREE_BOUNCE == EVENT_BOUNCE && TREE_GRAZE == EVENT_GRAZE,
               "the tree and the shaders agree");

// Signals of which one must be seen for this to hold, or 0.
static uint needed_signals(const tree_expr *condition) {
    if (condition->op != EXPR_AND && condition->op != EXPR_OR)
        return condition->op == EXPR_SIGNAL ? 1u << condition->parameter : 0;
    uint left = needed_signals(condition->left), right = needed_signals(condition->right);
    return condition->op == EXPR_OR && (left == 0 || right == 0) ? 0 : left | right;
}

static uint emit_sleep(compiler *c, uint jump_type, uint signals) {
    begin_statement(c, NULL);
    emit_command(c, constant_operand(TICK_LIMIT), DO_WAIT, 0, 0);
    begin_statement(c, NULL);
    return emit(c, (instruction){.action = DO_JUMP, .type = jump_type}, uvec2(signals, 0));
}

static operand compile_condition(compiler *c, const tree_node *node, const scope *names,
                                 command_walk *walk) {
    walk(c, node, names, false);
    begin_statement(c, node);
    return compile_value(c, node->value, names);
}

// A condition that needs a signal is tested only when that comes, and any other in every tick.
void compile_await(compiler *c, const tree_node *node, const scope *names, command_walk *walk) {
    uint top = c->top, start = next_row(c), signals = needed_signals(node->value);
    if (signals == 0) {
        operand holds = compile_condition(c, node, names, walk);
        point_at(c, emit_command(c, holds, DO_WAIT_UNLESS, 0, 0), start);
        c->top = top;
        return;
    }
    jump_list to_sleep = 0, to_end = 0;
    operand holds = compile_news(c, uvec2(signals, 0), NEWS_TO_SPEND);
    if (node->value->op != EXPR_SIGNAL) {
        emit_jump(c, holds, DO_JUMP_UNLESS, &to_sleep);
        holds = compile_condition(c, node, names, walk);
    }
    emit_jump(c, holds, DO_JUMP_IF, &to_end);
    c->top = top;
    land_jumps(c, to_sleep, next_row(c));
    point_at(c, emit_sleep(c, JUMP_LISTENS, signals), start);
    land_jumps(c, to_end, next_row(c));
}

void compile_signal(compiler *c, const tree_node *node) {
    bool for_all = node->kind == NODE_SIGNAL_ALL;
    c->result->uses |= for_all ? USES_BROADCASTS : 0;
    emit_command(c, constant_operand(0), DO_SIGNAL, for_all ? SIGNAL_FOR_ALL : 0,
                 1u << node->value->parameter);
}

static void follow_move(operand *value, uint cell) {
    if (value->place == IN_CELL && value->cell == HANDLERS_CELL)
        value->cell = cell;
}

// A parameter or a variable that is there moves out.
static void take_handlers_cell(compiler *c, scope *names) {
    if (c->top > HANDLERS_CELL) {
        emit_command(c, cell_operand(HANDLERS_CELL), DO_STORE, 0, c->top);
        for (int i = 0; i < TREE_MAX_PARAMETERS; i++)
            follow_move(&names->parameters[i], c->top);
        for (int i = 0; i < TREE_MAX_VARIABLES; i++)
            follow_move(&c->variables[i].value, c->top);
    }
    need_cells(c, ++c->top);
}

static uint emit_opening(compiler *c, const tree_node *node) {
    uvec2 wanted = uvec2(0, 0);
    uint type = 0;
    for (const tree_node *each = node->first_child; each->next_sibling; each = each->next_sibling) {
        uvec2 own = each->value ? news_of(each->value) : uvec2(0, 0);
        wanted = uvec2(wanted.x | own.x, wanted.y | own.y);
        type |= each->value ? 0 : HANDLES_TICKS;
    }
    c->result->uses |= wanted.y != 0 ? USES_EVENTS : 0;
    return emit(c, (instruction){.action = DO_HANDLE, .type = type}, wanted);
}

// For a handler or a body, whose `return` only ends it.
static void compile_part(compiler *c, const tree_node *part, scope names, command_walk *walk) {
    uint top = c->top;
    jump_list to_end = 0;
    names.returns = &to_end;
    begin_statement(c, part);
    if (part->value)
        emit_jump(c, compile_value(c, part->value, &names), DO_JUMP_UNLESS, &to_end);
    walk(c, part, &names, false);
    land_jumps(c, to_end, next_row(c));
    c->top = top;
}

// Those that answer a host's events, or else all the others.
static void compile_handlers(compiler *c, const tree_node *node, scope names, command_walk *walk,
                             bool for_host) {
    for (const tree_node *part = node->first_child; part->next_sibling && c->code == ERGO_OK;
         part = part->next_sibling) {
        if (for_host != (c->document->is_hosted && part->value && part->value->op == EXPR_EVENT))
            continue;
        compile_part(c, part, names, walk);
        stand_at(c, part);
        if (c->does.waits)
            compiler_refuse(c, "a handler cannot wait, and nor can what it calls");
    }
}

// An actor's handlers of events run apart from its ticks, so they are a script of their own before
// the DO_HANDLE, which says in place of its events how far back they start.
static uint open_for_actor(compiler *c, const tree_node *node, scope names, command_walk *walk) {
    jump_list past = 0;
    begin_statement(c, NULL);
    emit_jump(c, constant_operand(0), DO_JUMP, &past);
    uint start = next_row(c);
    compile_handlers(c, node, names, walk, true);
    begin_statement(c, node);
    emit_on_cell(c, DO_END, 0);
    land_jumps(c, past, next_row(c));
    uint opening = emit_opening(c, node);
    if (c->code == ERGO_OK)
        row_of(c, opening)->constant.y = opening - start;
    return opening;
}

// The body's cells start after all that the handlers use. When it has ended it sleeps for ever.
void compile_handled(compiler *c, const tree_node *node, const scope *names, command_walk *walk) {
    scope inside = *names;
    take_handlers_cell(c, &inside);
    uint shared = c->top, prologue_cells = c->current->cells;
    c->current->cells = shared;
    uint opening =
        c->document->is_hosted ? open_for_actor(c, node, inside, walk) : emit_opening(c, node);
    compile_handlers(c, node, inside, walk, false);
    const tree_node *part = node->first_child;
    while (part->next_sibling)
        part = part->next_sibling;
    point_at(c, opening, next_row(c));
    c->top = c->current->cells;
    need_cells(c, prologue_cells);
    compile_part(c, part, inside, walk);

    c->top = shared;
    if (c->document->is_hosted)
        emit_on_cell(c, DO_FINISH, 0);
    uint idle = next_row(c);
    point_at(c, emit_sleep(c, 0, 0), idle);
}
