// The two ends of a loop, and the decision whether it is wide.
#include "language/compiler/compiler.h"

#include "shared/uses.h"

static loop begin_turn(compiler *c, loop open) {
    open.before = c->does;
    open.line = c->line;
    open.where = c->where;
    c->does = (effects){0};
    c->loops++;
    return open;
}

// Its cell is then the last one in use.
loop open_loop(compiler *c, operand count, bool may_skip) {
    uint row = emit_command(c, count, DO_REPEAT, 0, 0);
    c->index_in[c->top % THREAD_CELLS] = input_of_loop(c->loops);
    need_cells(c, ++c->top);
    return begin_turn(
        c,
        (loop){.opening = row, .is_counted = true, .may_skip = may_skip, .count = count.depends});
}

loop open_endless_loop(compiler *c) {
    return begin_turn(c, (loop){.opening = next_row(c)});
}

static uint wide_type(const effects *turn, inputs own) {
    bool sequenced = turn->directions.continues || turn->speeds.continues;
    bool leaves_own = (turn->directions.depends | turn->speeds.depends) & own;
    bool one_shot = !turn->is_uncounted && turn->counts.bullets == 1;
    return LOOP_WIDE | (sequenced ? LOOP_SEQUENCED : 0) | (leaves_own ? LOOP_RUNS_LAST : 0) |
           (one_shot ? LOOP_ONE_SHOT : 0);
}

static void close_counted(compiler *c, const loop *open) {
    uint row = emit_on_cell(c, DO_LOOP, c->top - 1);
    c->top--;
    point_at(c, row, open->opening + 1);
    if (open->may_skip)
        point_at(c, open->opening, next_row(c));

    effects *turn = &c->does;
    const char *cause = effects_why_not_wide(turn, c->loops);
    if (cause && turn->fires && !turn->waits)
        compiler_note(c, NOTE_NOT_WIDE, cause);
    if (cause || c->code != ERGO_OK)
        return;
    uint type = wide_type(turn, input_of_loop(c->loops));
    row_of(c, open->opening)->word |= instruction_pack((instruction){.type = type});
    row_of(c, row)->word |= instruction_pack((instruction){.type = type});

    // The turns up to the probe, and one more.
    turn->steps *= type & LOOP_SEQUENCED ? 3 : 2;
    if (++turn->levels > LEAN_WIDE_LEVELS)
        c->result->uses |= USES_FULL_MACHINE | USES_RARE_OPCODES;
    turn->shape |= open->count;
}

static void close_endless(compiler *c, const loop *open) {
    point_at(c, emit_on_cell(c, DO_JUMP, 0), open->opening);
    bool ends = c->does.leaves || open->exits.breaks != 0;
    if (!c->does.waits && !ends)
        compiler_note(c, NOTE_NEVER_WAITS, NULL);
    else if (!c->does.waits && c->does.fires)
        compiler_note(c, NOTE_NOT_WIDE, "it has no count");
}

void close_loop(compiler *c, const loop *open) {
    c->loops--;
    c->line = open->line;
    c->where = open->where;
    begin_statement(c, NULL);
    land_jumps(c, open->exits.continues, next_row(c));
    uint levels = c->does.levels;
    if (open->is_counted)
        close_counted(c, open);
    else
        close_endless(c, open);
    land_jumps(c, open->exits.breaks, next_row(c));

    effects whole = c->does;
    whole.is_uncounted = true;
    if (whole.levels == levels)
        whole.obstacle = "a loop inside it is not wide";
    c->does = open->before;
    effects_add(&c->does, whole, open->may_skip || open->exits.breaks || open->exits.continues);
}

// For a program in which nothing reads what a fire leaves. Call it before the shots are added.
void forget_last_turns(compiler *c) {
    for (uint row = c->result->thread_count; row < next_row(c) && c->code == ERGO_OK; row++) {
        instruction i = instruction_unpack(row_of(c, row)->word);
        if (i.action == DO_REPEAT || i.action == DO_LOOP)
            row_of(c, row)->word &= ~instruction_pack((instruction){.type = LOOP_RUNS_LAST});
    }
}
