// The branches of a `together`. They take turns within one script, so they start and join in the
// very tick, fire in the order written, and need no records of their own.
//
// Each has its own range of the frame's cells, and one cell for its place. The script that started
// them enters each once in every tick, by exchanging its own place for the one in that cell, and
// the branch exchanges them back when it waits, ends or runs out of steps. So a script is never
// saved from within a branch, and one branch can start others.
#ifndef SHARED_MACHINE_BRANCHES_H
#define SHARED_MACHINE_BRANCHES_H

#include "shared/machine/hooks.h"
#include "shared/reaction.h"

SHARED void do_branches(MACHINE self) {
    bool is_running = m.op.cell.y != NEVER;
    if (DOES(DO_FORK))
        m.effect.defers = true;
    if (DOES(DO_RESUME))
        m.effect.defers = is_running;
    if (DOES(DO_JUMP_IF_RUNNING))
        jump_if(self, is_running);
}

// Puts the script's place, with this address, in a cell, and goes on from another.
SHARED void exchange_places(MACHINE self, uint cell, uint address, uvec2 other) {
    set_cell(self, cell, place_at(address, m.frame, m.branch, m.clock));
    m.lowest_written = uint_min(m.lowest_written, cell);
    m.address = place_address(other);
    m.frame = (other.x >> PLACE_FRAME_SHIFT) % THREAD_CELLS;
    m.branch = other.x >> PLACE_BRANCH_SHIFT;
    m.clock = other.y;
}

// A sleeping branch's, made due if it waits for a signal that has come.
SHARED uvec2 place_alerted(MACHINE self, uvec2 place) {
    script_head head = {0u, place.y, 0u, place_address(place)};
    uint awaited = awaited_signals(head, row_at(self, head.address), m.world.now);
    return uvec2(place.x, has(m.news.x, awaited) ? m.world.now : place.y);
}

// Each branch has its own use of a signal, but a new one not of those that its parent has had.
SHARED void share_signals(MACHINE self, bool leaves) {
    m.spent_by_any |= m.spent_signals;
    if (DOES(DO_FORK) && m.op.i.type == FORK_FIRST)
        m.spent_at_fork = m.spent_signals;
    m.spent_signals = leaves ? m.spent_by_any : DOES(DO_FORK) ? m.spent_at_fork : 0u;
}

// Between two statements.
SHARED void switch_branches(MACHINE self, uint budget) {
    uint cell = (m.frame + m.op.i.cell) % THREAD_CELLS;
    uvec2 other = place_at(m.address, m.frame, cell, m.clock);
    if (DOES(DO_RESUME) && m.effect.defers)
        other = place_alerted(self, m.op.cell);
    bool enters = (DOES(DO_FORK) || DOES(DO_RESUME)) && m.effect.defers && other.y <= m.world.now;
    bool leaves =
        !enters && m.branch != 0u && m.probes == 0u && (m.clock > m.world.now || m.steps >= budget);
    if (enters || leaves) {
        share_signals(self, leaves);
        exchange_places(self, leaves ? m.branch : cell,
                        DOES(DO_FORK) ? m.address - 1u + m.op.argument : m.address,
                        leaves ? cell_at(self, m.branch) : other);
        m.effect.defers = true;
    }
}

#endif
