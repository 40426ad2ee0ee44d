// Counted loops, and how the wide ones run all their turns at once.
//
// The compiler calls a loop wide when it only calculates and fires, and every turn adds the same to
// the counts of bullets and of random draws, and to a direction or a speed that it goes on from.
// So one turn, run without effect as a *probe*, shows the state at the start of any other. That is
// the first turn; in a sequenced loop it is the second, since the first goes on from whatever came
// before the loop.
//
// After the probe a script hands the loop's turns over as a volley, or else goes back and runs them
// itself if they are few. Within a probe, an inner loop probes too and then skips to its end. The
// run for one bullet of a volley does the same, but skips only as far as the turn that fires it.
// So a lane's steps depend on the length of the code, and not on the counts.
#ifndef SHARED_MACHINE_LOOPS_H
#define SHARED_MACHINE_LOOPS_H

#include "shared/machine/hooks.h"
#include "shared/ordering.h"

SHARED uint count_after(uint start, uint gain, uint turns) {
    uvec2 product = wide_mul_uint(gain, turns);
    return product.y != 0u ? WEIGHT_LIMIT
                           : uint_min(start + uint_min(product.x, WEIGHT_LIMIT), WEIGHT_LIMIT);
}

SHARED run_progress progress_after(run_progress start, run_progress gain, uint turns) {
    start.fired.bullets = count_after(start.fired.bullets, gain.fired.bullets, turns);
    start.fired.scripts = count_after(start.fired.scripts, gain.fired.scripts, turns);
    start.fired.lasers = count_after(start.fired.lasers, gain.fired.lasers, turns);
    start.sequence.speed = wide_add(start.sequence.speed, wide_scale(gain.sequence.speed, turns));
    start.sequence.direction += gain.sequence.direction * turns;
    start.sequence.draws += gain.sequence.draws * turns;
    return start;
}

SHARED run_progress progress_between(run_progress start, run_progress end) {
    run_progress gain = {{end.fired.bullets - start.fired.bullets,
                          end.fired.scripts - start.fired.scripts,
                          end.fired.lasers - start.fired.lasers, 0u},
                         {wide_sub(end.sequence.speed, start.sequence.speed),
                          end.sequence.direction - start.sequence.direction,
                          end.sequence.draws - start.sequence.draws}};
    return gain;
}

SHARED uint probed_turn(MACHINE self) {
    return has(m.op.i.type, LOOP_SEQUENCED) ? 1u : 0u;
}

// The run for one bullet counts as a probe, but has no mark.
SHARED uint marks_in_use(MACHINE self) {
    return m.probes - (m.wanted != NO_INDEX ? 1u : 0u);
}

// It is not called under an `if`, where llvmpipe would copy every mark again.
SHARED void begin_probe_if(MACHINE self, bool begins) {
    uint level = begins ? marks_in_use(self) : NO_INDEX;
    m.marks[0] = level == 0u ? m.progress : m.marks[0];
    m.marks[1] = level == 1u ? m.progress : m.marks[1];
    m.marks[2] = RARE_OPCODES && level == 2u ? m.progress : m.marks[2];
    m.marks[3] = RARE_OPCODES && level == 3u ? m.progress : m.marks[3];
    m.probes += begins ? 1u : 0u;
}

// Returns the progress as it began. A direction and a speed that are not sequenced gain nothing.
SHARED run_progress end_probe(MACHINE self) {
    m.probes--;
    uint level = marks_in_use(self);
    run_progress start = level == 0u                    ? m.marks[0]
                         : level == 1u || !RARE_OPCODES ? m.marks[1]
                         : level == 2u                  ? m.marks[2]
                                                        : m.marks[3];
    if (!has(m.op.i.type, LOOP_SEQUENCED)) {
        start.sequence.speed = m.progress.sequence.speed;
        start.sequence.direction = m.progress.sequence.direction;
    }
    start.fired.volleys = m.progress.fired.volleys;
    return start;
}

// At the end of a probe. Returns how many turns, from that one on, need no running.
SHARED uint pass_over_turns(MACHINE self, uint count, uint address) {
    uint first = probed_turn(self), cells = m.op.i.cell;
    run_progress start = end_probe(self);
    run_progress gain = progress_between(start, m.progress);
    uint turns = count - first - (has(m.op.i.type, LOOP_RUNS_LAST) ? 1u : 0u);
    bool is_outermost = m.probes == 0u;
    if (m.wanted != NO_INDEX && gain.fired.bullets != 0u)
        turns = uint_min(turns, (m.wanted - start.fired.bullets) / gain.fired.bullets);
    turns = is_outermost ? turns : uint_max(turns, 1u);

    m.progress = progress_after(start, gain, turns);
    uint bullets = m.progress.fired.bullets - start.fired.bullets;
    bool are_few = bullets < uint_max(VOLLEY_LEAST_BULLETS, cells);
    if (is_outermost && !are_few) {
        volley_record handed = {start,   gain,  0u,
                                address, turns, cells | first << VOLLEY_TURN_SHIFT};
        on_volley(self, handed);
        m.progress.fired.volleys++;
        m.steps += cells;
    }
    m.progress = is_outermost && are_few ? start : m.progress;
    return is_outermost && are_few ? 0u : turns;
}

// Outside a probe, a loop that is sure to be too short for a volley has none.
SHARED bool needs_probe(MACHINE self, uint count, uint turn) {
    uint least = m.probes != 0u ? 1u : has(m.op.i.type, LOOP_ONE_SHOT) ? VOLLEY_LEAST_BULLETS : 2u;
    return !SIMPLE_MACHINE && has(m.op.i.type, LOOP_WIDE) && turn == probed_turn(self) &&
           count >= turn + least;
}

SHARED bool ends_probe(MACHINE self) {
    return !SIMPLE_MACHINE && DOES(DO_LOOP) && has(m.op.i.type, LOOP_WIDE) && m.probes != 0u &&
           m.op.cell.y == probed_turn(self);
}

// A loop's cell holds its count and its turn.
SHARED void do_loops(MACHINE self) {
    if (DOES(DO_REPEAT)) {
        bool is_skipped = m.op.argument != 0u && m.op.whole < 1;
        uint count = to_uint(int_max(m.op.whole, 1));
        write_cell(self, m.op.i.live, uvec2(count, 0u));
        jump_if(self, is_skipped);
        m.effect.defers = !is_skipped && needs_probe(self, count, 0u);
    }
    if (DOES(DO_LOOP)) {
        uint count = m.op.cell.x, turn = m.op.cell.y + 1u;
        write_cell(self, m.op.i.cell, uvec2(count, turn));
        jump_if(self, turn < count && !ends_probe(self));
        m.effect.only_left = true;
        m.effect.defers = ends_probe(self) || needs_probe(self, count, turn);
    }
}

// What they have deferred. At the end of a probe, DO_LOOP has gone on to the next row.
SHARED void do_probes(MACHINE self) {
    bool ends = ends_probe(self);
    if (ends) {
        uint count = m.op.cell.x, start = m.address - 1u + m.op.argument;
        uint turn = m.op.cell.y + pass_over_turns(self, count, start);
        set_cell(self, (m.frame + m.op.i.cell) % THREAD_CELLS, uvec2(count, turn));
        m.address = turn < count ? start : m.address;
    }
    begin_probe_if(self, m.effect.defers && !ends && (DOES(DO_REPEAT) || DOES(DO_LOOP)));
}

#endif
