// The interpreter of shared/bytecode.h, for C and GLSL. To run a script, define the hooks of
// hooks.h, fill in `world` and `body`, call machine_resume, fill the stack, and call machine_run.
//
// It is one flat loop, with one read and one write of the stack in each turn. Each opcode is a
// block under its own `if`. They are not the cases of a switch, or joined by `else`, because
// llvmpipe runs every branch and would then merge every variable at each of them.
#ifndef SHARED_MACHINE_MACHINE_H
#define SHARED_MACHINE_MACHINE_H

#include "shared/machine/branches.h"
#include "shared/machine/changes.h"
#include "shared/machine/flow.h"
#include "shared/machine/loops.h"
#include "shared/machine/senses.h"
#include "shared/machine/shots.h"

SHARED void machine_resume(MACHINE self, script_head head, shot_sequence sequence) {
    run_progress progress = {{0u, 0u, 0u, 0u}, sequence};
    ramp_order no_ramp = {uvec2(0u, 0u), 0, 0u};
    m.address = head.address;
    m.frame = head.flags >> SCRIPT_FRAME_SHIFT;
    m.clock = head.clock;
    m.flags = head.flags & SCRIPT_FLAGS;
    m.progress = m.marks[0] = m.marks[1] = m.marks[2] = m.marks[3] = progress;
    m.steps = m.divisions = m.probes = m.started_ramps = m.gaining_ramps = 0u;
    m.lowest_written = THREAD_CELLS;
    m.overran = false;
    m.angle_ramp = m.speed_ramp = m.drift_x_ramp = m.drift_y_ramp = no_ramp;
    m.wanted = NO_INDEX;
    machine_step no_step = {instruction_unpack(0u), 0u, uvec2(0u, 0u), uvec2(0u, 0u),
                            uvec2(0u, 0u),          0};
    m.op = no_step;
    m.effect.yields = m.effect.defers = false;
    m.accumulator = uvec2(0u, 0u);
    machine_changes no_changes = {false, 0u, 0u, 0, ivec2(0, 0)};
    m.changes = no_changes;
    m.term = 0;
    m.branch = m.spent_by_any = m.spent_at_fork = 0u;
    m.spent_signals = m.raised.own = m.raised.for_all = 0u;
    m.interruption.end = NO_INDEX;
    begin_shot(self);
}

// In place of machine_resume, for the bullet of this number in a volley. The stack is then to be
// filled with the volley's cells.
SHARED void machine_join_volley(MACHINE self, volley_record handed, uint bullet) {
    uint turn = bullet / uint_max(handed.gain.fired.bullets, 1u);
    fire_counts none = {0u, 0u, 0u, 0u};
    handed.start.fired = none;
    script_head head = {0u, m.world.now, SCRIPT_HAS_DIRECTION | SCRIPT_HAS_SPEED, handed.address};
    machine_resume(self, head, handed.start.sequence);
    m.progress = progress_after(handed.start, handed.gain, turn);
    m.wanted = bullet;
    m.probes = 1u;
    turn += handed.cells_and_turn >> VOLLEY_TURN_SHIFT;
    set_cell(self, volley_cell_count(handed), uvec2(0u, turn));
}

// Those that must be kept while it waits.
SHARED uint machine_live_cells(MACHINE self) {
    return uint_min(m.frame + instruction_unpack(row_at(self, m.address).word).live, THREAD_CELLS);
}

SHARED script_head machine_head(MACHINE self, uint slot) {
    script_head head = {slot, m.clock,
                        (m.flags & ~displaced_eases(self)) | m.started_ramps |
                            m.frame << SCRIPT_FRAME_SHIFT,
                        m.address};
    return head;
}

SHARED void do_step(MACHINE self, program_row row) {
#ifdef HOSTED_MACHINE
    if (host_shortcut(self, row))
        return;
#endif
    m.op.i = instruction_unpack(row.word);
    m.op.argument = row.argument;
    m.op.cell = cell_at(self, (m.frame + m.op.i.cell) % THREAD_CELLS);
    do_calculation(self, row.constant);

    machine_effect plain = {m.address + 1u, NO_INDEX, uvec2(0u, 0u), false, false, false};
    m.effect = plain;
#ifdef HOSTED_MACHINE
    if (m.op.i.action >= DO_TERM && m.op.i.action <= DO_RAMP_DRIFT_Y)
        do_courses(self);
#else
    do_courses(self);
    do_shots(self);
#endif
    do_loops(self);
    do_flow(self);
    m.effect.defers = m.effect.defers || changes_body(self);
    if (RARE_OPCODES)
        do_branches(self);
    do_reactions(self);
#ifdef HOSTED_MACHINE
    host_action(self);
#endif

    if (m.effect.written_cell != NO_INDEX) {
        uint cell = (m.frame + m.effect.written_cell) % THREAD_CELLS;
        set_cell(self, cell, m.effect.written);
        m.lowest_written = uint_min(m.lowest_written, cell);
    }
    m.flags &= m.effect.only_left ? ~0u : ~SCRIPT_HAS_WAITED;
    m.flags |= m.clock > m.world.now ? SCRIPT_HAS_WAITED : 0u;
    m.address = m.effect.next;
    m.steps++;
}

// The rest of an action that is rare and costly, which ends its statement unless it changes the
// body. llvmpipe pays for this once in a run, and not at every step. It also follows the last step
// of a run.
SHARED void do_deferred(MACHINE self, uint budget) {
    if (!SIMPLE_MACHINE)
        do_probes(self);
    if (changes_body(self))
        do_changes(self);
    if (RARE_OPCODES)
        switch_branches(self, budget);
}

// A probe is never cut short, since the compiler has bounded it.
SHARED bool goes_on(MACHINE self, bool starts_statement, uint budget) {
    bool is_due = m.clock <= m.world.now && !m.effect.yields;
    m.overran = is_due && starts_statement &&
                m.steps >= budget + (m.probes != 0u ? 2u * WIDE_TURN_STEPS : 0u);
    return is_due && !m.overran;
}

// Always true. Mesa 22 goes on working out a loop's values for the lanes that have left it, and
// keeps them only if they come out of a branch.
#define KEEPS_LANES (m.steps != NO_INDEX)

// Until an action defers something, or the handlers or the run are over.
SHARED void do_steps(MACHINE self, uint budget) {
    program_row row = row_at(self, m.address);
    bool steps_again;
    do {
        steps_again = false;
        if (KEEPS_LANES) {
            do_step(self, row);
            row = row_at(self, m.address);
            steps_again = !m.effect.defers && !handlers_are_over(self) &&
                          goes_on(self, instruction_unpack(row.word).starts_statement, budget);
        }
    } while (steps_again);
}

SHARED bool ends_statement(MACHINE self) {
    return !changes_body(self) || instruction_unpack(row_at(self, m.address).word).starts_statement;
}

// Until the script waits, ends, or has used up its steps.
SHARED void machine_run(MACHINE self, uint budget) {
    if (FULL_MACHINE)
        take_news(self);
    bool runs_again;
    do {
        runs_again = false;
        if (KEEPS_LANES) {
            do_steps(self, budget);
            do_deferred(self, budget);
            bool resumes = handlers_are_over(self);
            if (resumes)
                end_interruption(self);
            runs_again = (m.effect.defers || resumes) &&
                         goes_on(self, m.branch == 0u && ends_statement(self), budget);
        }
    } while (runs_again);
    // Handlers that have used up the steps are cut short.
    if (FULL_MACHINE && m.interruption.end != NO_INDEX && m.clock != NEVER)
        end_interruption(self);
}

// In place of a run: where a path is in the next tick. The stack is to hold its cells. It draws
// random numbers of its own in each tick, far from those of its script.
SHARED ivec2 machine_trace(MACHINE self, tie_path path) {
    m.body.age += 1u - path.postponed;
    script_head head = {0u, m.world.now, 0u, path.address + 1u};
    shot_sequence draws = {uvec2(0u, 0u), 0u, 0x80000000u + m.body.age * STATEMENT_STEPS};
    machine_resume(self, head, draws);
    m.news = uvec2(0u, 0u);
    ivec2 point = ivec2(0, 0);
    uint parts = 0u;
    do {
        if (KEEPS_LANES) {
            do_step(self, row_at(self, m.address));
            point = DOES(DO_PATH) ? ivec2(point.y, as_pixels(self)) : point;
            parts += DOES(DO_PATH) ? 1u : 0u;
        }
    } while (parts < 2u && m.steps < STATEMENT_STEPS);
    return point_add(path.origin, point);
}

#ifndef GL_core_profile
#undef m
#endif

#endif
