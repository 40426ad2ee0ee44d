// The actions that store, wait, jump, call and end.
#ifndef SHARED_MACHINE_FLOW_H
#define SHARED_MACHINE_FLOW_H

#include "shared/machine/hooks.h"
#include "shared/real.h"

SHARED void end_script(MACHINE self) {
    m.clock = NEVER;
    m.effect.next = m.address;
}

SHARED void do_flow(MACHINE self) {
    bool is_true = !real_is_zero(m.accumulator);
    if (DOES(DO_STORE))
        write_cell(self, m.op.argument, m.accumulator);
    if (DOES(DO_WAIT))
        m.clock += to_uint(int_clamp(m.op.whole, 0, TICK_LIMIT));
    // An action that ends in a wait has already given up the rest of that tick.
    if (DOES(DO_YIELD))
        m.effect.yields = !has(m.flags, SCRIPT_HAS_WAITED);
    if (DOES(DO_VANISH))
        m.flags |= SCRIPT_VANISHED;
    if (DOES(DO_JUMP))
        jump_if(self, true);
    if (DOES(DO_JUMP_IF))
        jump_if(self, is_true);
    if (DOES(DO_JUMP_UNLESS))
        jump_if(self, !is_true);
    if (DOES(DO_PICK))
        m.effect.next += to_uint(int_clamp(m.op.whole, 0, to_int(m.op.argument) - 1));
    if (DOES(DO_CALL)) {
        m.frame += m.op.i.live;
        write_cell(self, 0u, uvec2(m.effect.next | m.op.i.live << LINK_FRAME_SHIFT, m.op.cell.y));
        jump_if(self, true);
    }
    bool is_outermost = m.frame == 0u;
    if (DOES(DO_RETURN) && !is_outermost) {
        m.frame -= m.op.cell.x >> LINK_FRAME_SHIFT;
        m.effect.next = m.op.cell.x & ((1u << LINK_FRAME_SHIFT) - 1u);
        m.effect.only_left = true;
    }
    if (DOES(DO_END) || (DOES(DO_RETURN) && is_outermost))
        end_script(self);
}

#endif
