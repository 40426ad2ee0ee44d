// Calls, and why every stack has a bound.
//
// A call reuses its caller's frame if it is the last thing that the caller does, or if the callee
// never returns. Any other call that may come round to itself is refused. So no frame is ever on a
// stack twice, and the compiler can add up the cells.
#include "language/compiler/compiler.h"

#include "errors/fail.h"

#include <stdlib.h>

enum {
    MOST_DEPTH = 1000
};

routine *routine_of(compiler *c, const tree_node *node) {
    routine **own = &c->facts[node->index].routines[c->runner];
    if (!*own && c->code == ERGO_OK && !(*own = calloc(1, sizeof **own)))
        c->code = fail_in_file(c->error, ERGO_NO_MEMORY, c->name, 0, "out of memory");
    return c->code == ERGO_OK ? *own : NULL;
}

bool calls_action(const tree_node *node) {
    return node->kind == NODE_REFERENCE && node->target->kind == NODE_ACTION;
}

// For a walk that follows references. The caller comes up again, whatever this returns.
bool go_deeper(compiler *c, const tree_node *node) {
    if (++c->depth > MOST_DEPTH) {
        stand_at(c, node);
        compiler_refuse(c, "actions and their references nest more than %d deep", MOST_DEPTH);
    }
    return c->code == ERGO_OK;
}

static bool may_return_early(const tree_node *node) {
    bool may = node->kind == NODE_RETURN;
    for (const tree_node *child = node->first_child; child && !may; child = child->next_sibling)
        may = child->kind != NODE_FIRE && may_return_early(child);
    return may;
}

static bool never_returns(compiler *c, const tree_node *action);

static bool surely_recurses(compiler *c, const tree_node *parent) {
    bool does = false;
    if (go_deeper(c, parent))
        for (const tree_node *node = parent->first_child; node && !does; node = node->next_sibling)
            does = calls_action(node) ? never_returns(c, node->target)
                                      : (node->kind == NODE_ACTION || node->kind == NODE_REPEAT) &&
                                            surely_recurses(c, node);
    c->depth--;
    return does;
}

// While the walk is inside an action, to meet it again is to have gone round a circle.
static bool never_returns(compiler *c, const tree_node *action) {
    node_facts *facts = &c->facts[action->index];
    if (facts->ending == ENDING_UNKNOWN) {
        facts->ending = NEVER_RETURNS;
        if (may_return_early(action) || !surely_recurses(c, action))
            facts->ending = MAY_RETURN;
    }
    return facts->ending == NEVER_RETURNS;
}

// Of a circle, the routine that was opened first. Once compiled, it has counted the cells of all.
static const routine *head_of(const routine *callee) {
    while (callee->stage == COMPILED && callee->reaches && callee->reaches != callee)
        callee = callee->reaches;
    return callee;
}

static void note_effects(compiler *c, const routine *callee, const inputs arguments[]) {
    const routine *head = head_of(callee);
    effects_add(&c->does, effects_called(callee->does, arguments), false);
    c->does.waits |= head->does.waits;
    if (head->stage == OPEN || head->reaches)
        effects_obstruct(&c->does, "it calls something that calls itself");
    const routine **outermost = &c->current->reaches;
    if (head->stage == OPEN && (!*outermost || head->depth < (*outermost)->depth))
        *outermost = head;
}

static void link_to(compiler *c, uint row, const routine *target) {
    pending_link *link = array_add(c, &c->links, sizeof *link);
    if (link)
        *link = (pending_link){row, target};
}

// Into the cells that follow the callee's link.
static void compile_arguments(compiler *c, const tree_node *node, const scope *names,
                              inputs arguments[INPUT_FIRST_LOOP]) {
    uint used = parameters_used(c, node->target);
    for (int i = 0; i < TREE_MAX_PARAMETERS; i++)
        if (used >> i & 1) {
            operand argument = argument_of(c, node, i, names);
            arguments[i] = argument.depends;
            emit_command(c, argument, DO_STORE, 0, take_cell(c));
        }
    arguments[INPUT_CALLERS_INDEX] = c->index_in[names->loop_cell % THREAD_CELLS];
    arguments[INPUT_CHANCE] = inputs_of_chance(c->loops);
}

static bool has_handlers(const compiler *c, const tree_node *action) {
    return c->document->has_handlers && action->label == c->document->tops[0]->label;
}

void compile_call(compiler *c, const tree_node *node, const scope *names, bool is_last) {
    const routine *callee = routine_of(c, node->target);
    if (!callee)
        return;
    if (has_handlers(c, node->target))
        compiler_refuse(c, "a pattern that has handlers cannot be called");
    bool endless = never_returns(c, node->target) && !names->returns;
    is_last = is_last && !names->returns;
    const routine *head = head_of(callee);
    if (head->stage == OPEN && !endless && !is_last)
        compiler_refuse(c, "this call can lead back to itself, so it must be the last thing done");

    uint frame = take_cell(c);
    inputs arguments[INPUT_FIRST_LOOP] = {0};
    compile_arguments(c, node, names, arguments);
    note_effects(c, callee, arguments);
    uint cells = uint_max(callee->cells, head->cells);
    if (!endless && !is_last) {
        need_cells(c, frame + cells);
        link_to(c, emit_on_cell(c, DO_CALL, names->loop_cell), callee);
        return;
    }
    need_cells(c, cells);
    if (endless && names->loop_cell != 0)
        emit_command(c, cell_operand(names->loop_cell), DO_STORE, 0, 0);
    for (uint cell = frame + 1; cell < c->spare; cell++)
        emit_command(c, cell_operand(cell), DO_STORE, 0, cell - frame);
    link_to(c, emit_on_cell(c, DO_JUMP, 0), callee);
    c->does.leaves = true;
}

// A callee that is still open does not count as simple, unless it is the routine itself.
void judge_routine(compiler *c, uint first_link) {
    routine *self = c->current;
    const pending_link *links = c->links.items;
    self->is_simple = c->code == ERGO_OK && self->cells <= SIMPLE_CELLS;
    for (uint i = first_link; self->is_simple && i < c->links.count; i++) {
        self->is_simple = links[i].target->is_simple;
        self->calculates |= links[i].target->calculates;
    }
    for (uint row = self->address; self->is_simple && row < next_row(c); row++) {
        instruction i = instruction_unpack(row_of(c, row)->word);
        self->is_simple = instruction_is_simple(i, row_of(c, row)->argument);
        self->calculates |= i.calculation > CALCULATE_LOAD;
    }
}
