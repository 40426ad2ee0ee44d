// Actions: loops, calls, waits and ramps.
//
// BulletML has no conditions, so an action that reaches itself never returns, and nor do its
// callers. Calls to such actions reuse the frame, as tail calls do. That bounds every stack, and
// the compiler can check it.
#include "language/compiler/compiler.h"

enum {
    MOST_DEPTH = 1000
};

_Static_assert(TYPE_AIM == VALUE_AIM && TYPE_ABSOLUTE == VALUE_ABSOLUTE &&
                   TYPE_RELATIVE == VALUE_RELATIVE && TYPE_SEQUENCE == VALUE_SEQUENCE,
               "types go into instructions as they are");

static void compile_commands(compiler *c, const tree_node *parent, const scope *names,
                             bool is_last);

static bool only_fires(const tree_node *parent) {
    for (const tree_node *node = parent->first_child; node; node = node->next_sibling)
        if (node->kind == NODE_ACTION ? !only_fires(node) : !fires_one_bullet(node))
            return false;
    return true;
}

// Any turn can then be worked out from the first two.
static bool steps_evenly(sequence_use use) {
    return use.seen && !(use.continues && use.varies);
}

static void compile_repeat(compiler *c, const tree_node *node, const scope *names) {
    uint opening = open_loop(c, compile_value(c, node->count, names), false);
    scope inside = *names;
    inside.loop_cell = c->top - 1;
    c->directions = c->speeds = (sequence_use){0};
    compile_commands(c, node, &inside, false);
    close_loop(c, opening,
               steps_evenly(c->directions) && steps_evenly(c->speeds) && only_fires(node));
}

static void link_to(compiler *c, uint row, const routine *target) {
    pending_link *link = array_add(c, &c->links, sizeof *link);
    if (link)
        *link = (pending_link){row, target};
}

static void compile_call(compiler *c, const tree_node *node, const scope *names, bool is_last) {
    const routine *callee = &c->facts[node->target->index].routines[c->runner];
    bool endless = callee->stage == OPEN || callee->endless;
    c->current->endless |= endless;

    uint frame = take_cell(c);
    uint used = parameters_used(c, node->target);
    for (int i = 0; i < TREE_MAX_PARAMETERS; i++)
        if (used >> i & 1) {
            operand argument = argument_of(c, node, i, names);
            emit_command(c, argument, DO_STORE, 0, take_cell(c));
        }
    if (!endless && !is_last) {
        need_cells(c, frame + callee->cells);
        link_to(c, emit_on_cell(c, DO_CALL, names->loop_cell), callee);
        return;
    }
    need_cells(c, callee->cells);
    if (names->loop_cell != 0)
        emit_command(c, cell_operand(names->loop_cell), DO_STORE, 0, 0);
    for (uint cell = frame + 1; cell < c->spare; cell++)
        emit_command(c, cell_operand(cell), DO_STORE, 0, cell - frame);
    link_to(c, emit_on_cell(c, DO_JUMP, 0), callee);
}

// Returns the argument for its ramps.
static uint compile_term(compiler *c, const tree_node *node, const scope *names) {
    operand term = compile_value(c, node->count, names);
    int ticks = real_to_int(term.constant);
    if (term.place == IN_CONSTANT && ticks >= 0 && ticks <= TICK_LIMIT)
        return (uint)ticks;
    emit_command(c, term, DO_TERM, 0, 0);
    return TERM_CALCULATED;
}

static void compile_ramp(compiler *c, uint word, tree_value goal, double sign, uint term,
                         const scope *names) {
    if (!goal.expr)
        return;
    operand value =
        word == 0 ? compile_direction(c, goal, names) : compile_value(c, goal.expr, names);
    if (sign < 0)
        value = combine(c, CALCULATE_MULTIPLY, value, constant_operand(sign));
    emit_command(c, value, DO_RAMP + word, goal.type, term);
}

static void compile_ramps(compiler *c, const tree_node *node, const scope *names) {
    uint term = compile_term(c, node, names);
    bool sideways = c->document->horizontal;
    compile_ramp(c, 0, node->direction, 1, term, names);
    compile_ramp(c, 1, node->speed, 1, term, names);
    compile_ramp(c, 2, sideways ? node->vertical : node->horizontal, 1, term, names);
    compile_ramp(c, 3, sideways ? node->horizontal : node->vertical, sideways ? -1 : 1, term,
                 names);
}

static bool calls_action(const tree_node *node) {
    return node->kind == NODE_REFERENCE && node->target->kind == NODE_ACTION;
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
    case NODE_REPEAT: compile_repeat(c, node, names); break;
    case NODE_WAIT: emit_command(c, compile_value(c, node->count, names), DO_WAIT, 0, 0); break;
    case NODE_VANISH: emit_on_cell(c, DO_VANISH, 0); break;
    case NODE_CHANGE_DIRECTION:
    case NODE_CHANGE_SPEED:
    case NODE_ACCEL: compile_ramps(c, node, names); break;
    default:
        if (calls_action(node))
            compile_call(c, node, names, is_last);
        else
            compile_fire(c, node, names);
        break;
    }
}

static void compile_commands(compiler *c, const tree_node *parent, const scope *names,
                             bool is_last) {
    for (const tree_node *node = parent->first_child; node && c->code == ERGO_OK;
         node = node->next_sibling) {
        compile_command(c, node, names, is_last && !node->next_sibling);
        if (parent->kind == NODE_BULLET && node->next_sibling) {
            begin_statement(c, NULL);
            emit_on_cell(c, DO_YIELD, 0);
        }
    }
}

// Callees come first, because a call needs to know their stacks and whether they return.
static void compile_callees(compiler *c, const tree_node *parent) {
    if (++c->depth > MOST_DEPTH) {
        c->line = parent->line;
        compiler_refuse(c, "actions and their references nest more than %d deep", MOST_DEPTH);
    }
    for (const tree_node *node = parent->first_child; node && c->code == ERGO_OK;
         node = node->next_sibling)
        if (calls_action(node))
            compile_routine(c, node->target);
        else if (node->kind == NODE_ACTION || node->kind == NODE_REPEAT)
            compile_callees(c, node);
    c->depth--;
}

void compile_routine(compiler *c, const tree_node *node) {
    routine *self = &c->facts[node->index].routines[c->runner];
    if (self->stage != UNSEEN)
        return;
    self->stage = OPEN;
    compile_callees(c, node);

    c->current = self;
    c->line = node->line;
    self->address = next_row(c);
    scope names = scope_of_routine(parameters_used(c, node), &c->top);
    need_cells(c, c->top);
    compile_commands(c, node, &names, true);
    begin_statement(c, NULL);
    emit_on_cell(c, DO_RETURN, 0);
    self->stage = COMPILED;
}
