// Waiting on conditions, signals, and handlers (shared/reaction.h).
//
// Handlers follow their DO_HANDLE, and run as an interruption: in the outermost frame, with cells
// of their own, and with the script's place put aside until they come to their end. They cannot
// wait, so that place never has to be saved.
#ifndef SHARED_MACHINE_REACTIONS_H
#define SHARED_MACHINE_REACTIONS_H

#include "shared/machine/hooks.h"
#include "shared/reaction.h"

SHARED void interrupt_until(MACHINE self, uint end) {
    script_interruption place = {end, m.address, m.frame, m.clock};
    m.interruption = place;
    m.frame = 0u;
    m.clock = m.world.now;
}

SHARED bool handlers_are_over(MACHINE self) {
    return FULL_MACHINE && m.address == m.interruption.end && m.clock != NEVER;
}

SHARED void end_interruption(MACHINE self) {
    m.address = m.interruption.address;
    m.frame = m.interruption.frame;
    m.clock = m.interruption.clock;
    m.interruption.end = NO_INDEX;
}

// Before the first step of a run.
SHARED void take_news(MACHINE self) {
    m.news = has(m.flags, SCRIPT_ALERTED) ? cell_at(self, NEWS_CELL) : uvec2(0u, 0u);
    m.news.x |= m.body.signals;
    if (has(m.flags, SCRIPT_HANDLES) && has(m.flags, SCRIPT_ALERTED | SCRIPT_RESTLESS)) {
        uint opening = cell_at(self, HANDLERS_CELL).x;
        interrupt_until(self, opening + row_at(self, opening).argument);
        m.address = opening + 1u;
    }
    m.flags &= ~SCRIPT_ALERTED;
}

// A signal ends just one of a script's waits, or a loop round one would turn all through the tick.
SHARED bool has_news(MACHINE self, uvec2 wanted) {
    uint spends = m.op.i.cell == NEWS_TO_SPEND ? wanted.x : 0u;
    uint signals = m.news.x & ~(m.spent_signals & spends);
    m.spent_signals |= signals & spends;
    return has(signals, wanted.x) || has(m.news.y, wanted.y);
}

SHARED void do_reactions(MACHINE self) {
    if (DOES(DO_WAIT_UNLESS) && real_is_zero(m.accumulator)) {
        m.clock = m.world.now + 1u;
        jump_if(self, true);
    }
    if (DOES(DO_SIGNAL)) {
        m.raised.own |= m.op.i.type == SIGNAL_FOR_ALL ? 0u : m.op.argument;
        m.raised.for_all |= m.op.i.type == SIGNAL_FOR_ALL ? m.op.argument : 0u;
    }
    if (DOES(DO_HANDLE)) {
        write_cell(self, HANDLERS_CELL, uvec2(m.address, 0u));
        m.flags |= SCRIPT_HANDLES | (m.op.i.type == HANDLES_TICKS ? SCRIPT_RESTLESS : 0u);
        interrupt_until(self, m.address + m.op.argument);
        m.interruption.address = m.interruption.end;
    }
}

#endif
