// The commands that change a body in flight (shared/machine/changes.h).
#include "language/compiler/compiler.h"

#include "language/compiler/bounds.h"
#include "shared/tie.h"

#include <math.h>

// How far past the largest scale a curve that overshoots can go, however many follow each other.
static const double OVERSHOOT = 1.126;

static void note_changes(compiler *c, uint changes) {
    c->result->changes |= changes | (c->runner == FOR_EMITTER ? CHANGES_EMITTER : 0);
    c->result->uses |= USES_FULL_MACHINE | USES_CHANGING_MACHINE;
    if (changes & (EASING_GUISE | CHANGES_GUISE_AT_ONCE | CHANGES_ANCHOR | CHANGES_BY_PATHS))
        note_guise(c);
}

static int growth_of(double scale) {
    return (int)(fmin(fmax(scale, 0), ERGO_MAX_SCALE) * GUISE_ONE) - GUISE_ONE;
}

void note_scale(compiler *c, const tree_expr *scale) {
    bounds range = bounds_of(scale);
    note_guise(c);
    c->result->scales = scales_with(
        c->result->scales, (scale_range){growth_of(range.low), growth_of(range.high + 1e-3)});
}

static void note_quantity(compiler *c, const tree_node *node) {
    uint quantity = node->quantity;
    if (quantity >= QUANTITY_SCALE && c->runner == FOR_EMITTER)
        compiler_refuse(c, "%sonly a bullet can change this",
                        c->document->is_hosted ? "" : "an emitter is not seen, so ");
    uint eases = quantity == QUANTITY_X            ? EASING_POSITION
                 : quantity == QUANTITY_VELOCITY_X ? EASING_VELOCITY
                                                   : EASING(quantity);
    bool is_guise = quantity >= QUANTITY_SCALE && quantity < EASED_QUANTITIES;
    note_changes(c, node->count ? eases : is_guise ? CHANGES_GUISE_AT_ONCE : 0);
    if (quantity == QUANTITY_STYLE)
        note_changes(c, CHANGES_STYLE);
    c->result->styles_used |= node->styles;
    if (quantity == QUANTITY_SCALE) {
        note_scale(c, node->goals[0].type == VALUE_ABSOLUTE ? node->goals[0].expr : NULL);
        c->scale_overshoots |= (node->curve & CURVE_FAMILY) == CURVE_BACK;
    }
}

static operand compile_goal(compiler *c, const tree_node *node, int part, const scope *names) {
    return node->quantity == QUANTITY_ANGLE ? compile_direction(c, node->goals[part], names)
                                            : compile_value(c, node->goals[part].expr, names);
}

// Each thread looks at each action once.
static bool changes_course(compiler *c, const tree_node *node, int thread) {
    node = calls_action(node) ? node->target : node;
    if (node->kind == NODE_FIRE || c->facts[node->index].searched_by == thread)
        return false;
    c->facts[node->index].searched_by = thread;
    bool does = node->kind == NODE_CHANGE && node->quantity <= QUANTITY_VELOCITY_Y;
    if (go_deeper(c, node))
        for (const tree_node *child = node->first_child; child && !does;
             child = child->next_sibling)
            does = changes_course(c, child, thread);
    c->depth--;
    return does;
}

static bool one_thread_steers(compiler *c) {
    const tree *document = c->document;
    if (c->steering_threads == 0 && document->top_count > 1 && !document->is_hosted)
        for (int i = 0; i < document->top_count; i++)
            c->steering_threads += changes_course(c, document->tops[i], i + 1);
    return c->steering_threads <= 1;
}

// The lean machine has ramps. They do not end those of other threads, as an ease must.
static bool is_ramp(compiler *c, const tree_node *node) {
    return node->count && node->quantity <= QUANTITY_SPEED &&
           (node->curve & CURVE_FAMILY) == CURVE_LINEAR &&
           (c->runner == FOR_BULLET || one_thread_steers(c));
}

// One of TYPE_SEQUENCE takes the gain in a tick.
static void compile_as_ramp(compiler *c, const tree_node *node, const scope *names) {
    bool gains = node->goals[0].type == VALUE_SEQUENCE;
    operand ticks = compile_value(c, node->count, names);
    if (gains)
        ticks = hold(c, combine(c, CALCULATE_MAX, calculated(c, CALCULATE_TRUNCATE, ticks),
                                constant_operand(1)));
    uint term = emit_term(c, ticks);
    operand goal = compile_goal(c, node, 0, names);
    emit_command(c, gains ? combine(c, CALCULATE_DIVIDE, goal, ticks) : goal,
                 DO_RAMP_ANGLE + node->quantity, node->goals[0].type, term);
}

// Both parts of a point are worked out before either changes.
void compile_change(compiler *c, const tree_node *node, const scope *names) {
    if (is_ramp(c, node)) {
        compile_as_ramp(c, node, names);
        return;
    }
    note_quantity(c, node);
    if (node->count)
        emit_command(c, compile_value(c, node->count, names), DO_TERM, 0, 0);
    bool is_point = node->goals[0].expr && node->goals[1].expr;
    operand goals[2] = {0};
    for (int part = 0; part < 2; part++)
        if (node->goals[part].expr) {
            goals[part] = compile_goal(c, node, part, names);
            goals[part] = is_point ? hold(c, goals[part]) : goals[part];
        }
    for (uint part = 0; part < 2; part++)
        if (node->goals[part].expr)
            emit_command(c, goals[part], node->count ? DO_EASE : DO_SET, node->goals[part].type,
                         (node->quantity + part) | node->curve << CHANGE_CURVE_SHIFT);
}

void compile_attach(compiler *c, const tree_node *node) {
    if (c->runner == FOR_EMITTER)
        compiler_refuse(c, "only a bullet can attach");
    note_changes(c, CHANGES_ANCHOR | (node->to_parent ? SCRIPT_ANCHORS : 0));
    emit_command(c, constant_operand(0), DO_ATTACH, 0,
                 node->to_parent ? ATTACH_PARENT : ATTACH_EMITTER);
}

void compile_detach(compiler *c) {
    note_changes(c, 0);
    emit_on_cell(c, DO_DETACH, 0);
}

path_code open_path(compiler *c) {
    note_changes(c, CHANGES_BY_PATHS);
    uint row = emit_command(c, constant_operand(0), DO_FOLLOW, 0, 0);
    return (path_code){row, c->top};
}

// Those from before it that its code reads, as bits.
static uint64_t cells_read(compiler *c, path_code open) {
    uint64_t cells = 0;
    for (uint row = open.row + 1; row < next_row(c) && c->code == ERGO_OK; row++) {
        program_row *step = row_of(c, row);
        instruction i = instruction_unpack(step->word);
        if (i.action == DO_LOOP || (i.action == DO_JUMP && (int)step->argument <= 0))
            compiler_refuse(c, "a path cannot call a function that has a loop");
        if (i.source == SOURCE_CELL && i.cell < open.cells)
            cells |= (uint64_t)1 << i.cell;
        // The budget of steps must not stop a script between its DO_FOLLOW and its DO_PATH.
        step->word &= ~instruction_pack((instruction){.starts_statement = true});
    }
    return cells;
}

// Of a list's rows only one runs.
static uint steps_from(compiler *c, uint first) {
    uint steps = 0;
    for (uint row = first; row < next_row(c) && c->code == ERGO_OK; row++, steps++)
        if (instruction_unpack(row_of(c, row)->word).action == DO_PICK) {
            row += row_of(c, row)->argument;
            steps++;
        }
    return steps;
}

void close_path(compiler *c, path_code open, const tree_node *node, const scope *names) {
    begin_statement(c, node);
    for (uint part = 0; part < 2; part++)
        emit_command(c, compile_value(c, node->goals[part].expr, names), DO_PATH, 0,
                     QUANTITY_X + part);
    uint64_t cells = cells_read(c, open);
    if (__builtin_popcountll(cells) > (int)PATH_CELLS)
        compiler_refuse(c,
                        "a path can use %u numbers from variables and arguments, and this uses %d",
                        PATH_CELLS, __builtin_popcountll(cells));
    if (steps_from(c, open.row) > STATEMENT_STEPS)
        compiler_refuse(c, "the path needs more than %u operations", STATEMENT_STEPS);
    if (c->code == ERGO_OK)
        row_of(c, open.row)->constant = uvec2((uint)cells, (uint)(cells >> 32));
}

// Once all of the pattern is compiled: any of its bullets may run the code that changes them.
void finish_changes(compiler *c) {
    program *result = c->result;
    if (c->scale_overshoots)
        result->scales = (scale_range){
            -GUISE_ONE,
            growth_of(OVERSHOOT * (1 + (double)result->scales.most_growth / GUISE_ONE))};
    pending_shot *shots = c->shots.items;
    for (uint i = 0; i < c->shots.count; i++) {
        bool may_attach = shots[i].scripted && has(result->changes, CHANGES_ANCHOR);
        shots[i].rows.kind.rules |= when(has(result->uses, USES_GUISE), SHOT_HAS_GUISE) |
                                    when(may_attach, SHOT_MAY_ATTACH) |
                                    when(has(result->changes, SCRIPT_ANCHORS), SHOT_HOLDS_SHOOTER);
    }
}
