#include "language/compiler/effects.h"

#include <string.h>

enum {
    LOOP_INPUTS = 64 - INPUT_FIRST_LOOP
};

// Loops so far apart that they share a bit can only seem to depend on more than they do.
inputs input_of_loop(int outer_loops) {
    return INPUT(INPUT_FIRST_LOOP + outer_loops % LOOP_INPUTS);
}

inputs inputs_of_chance(int loops) {
    inputs all = INPUT(INPUT_CHANCE);
    for (int i = 0; i < loops && i < LOOP_INPUTS; i++)
        all |= input_of_loop(i);
    return all;
}

void effects_obstruct(effects *does, const char *obstacle) {
    does->obstacle = does->obstacle ? does->obstacle : obstacle;
}

// An action that is not named here keeps a loop from being wide.
void effects_of_action(effects *does, uint action, uint type) {
    switch (action) {
    case DO_NOTHING:
    case DO_STORE:
    case DO_REPEAT:
    case DO_LOOP:
    case DO_CALL:
    case DO_JUMP:
    case DO_JUMP_IF:
    case DO_JUMP_UNLESS:
    case DO_PICK:
    case DO_RETURN:
    case DO_DIRECTION:
    case DO_SPEED:
    case DO_ATTRIBUTE:
    case DO_PLACE:
    case DO_PASS: return;
    case DO_FIRE:
        does->fires = true;
        does->counts.bullets++;
        does->counts.scripts += (type & FIRES_SCRIPT) != 0;
        does->counts.lasers += (type & FIRES_LASER) != 0;
        return;
    case DO_WAIT:
    case DO_WAIT_UNLESS:
    case DO_YIELD: does->waits = true; break;
    case DO_END: does->leaves = true; break;
    default: break;
    }
    effects_obstruct(does, "it does more than calculate and fire");
}

void effects_of_setting(sequence_use *use, bool continues, inputs depends) {
    use->continues |= continues && !use->is_set;
    use->is_set = true;
    use->depends |= depends;
}

static int outermost(int a, int b) {
    return a == 0 || (b != 0 && b < a) ? b : a;
}

void effects_of_assignment(effects *does, int loops_round_variable) {
    does->outer_loops = outermost(does->outer_loops, loops_round_variable + 1);
}

static void add_use(sequence_use *use, sequence_use later, bool may_skip) {
    use->continues |= later.continues && !use->is_set;
    use->is_set |= later.is_set && !may_skip;
    use->depends |= later.depends;
}

void effects_add(effects *does, effects later, bool may_skip) {
    effects_obstruct(does, later.obstacle);
    does->waits |= later.waits;
    does->leaves |= later.leaves;
    does->fires |= later.fires;
    does->is_uncounted |= later.is_uncounted;
    does->counts.bullets += later.counts.bullets;
    does->counts.scripts += later.counts.scripts;
    does->counts.lasers += later.counts.lasers;
    does->counts.draws += later.counts.draws;
    does->shape |= later.shape;
    does->outer_loops = outermost(does->outer_loops, later.outer_loops);
    does->levels = uint_max(does->levels, later.levels);
    does->steps = uint_min(does->steps + later.steps, WIDE_TURN_STEPS + 1);
    add_use(&does->directions, later.directions, may_skip);
    add_use(&does->speeds, later.speeds, may_skip);
}

static sequence_use either_use(sequence_use first, sequence_use second, inputs condition) {
    return (sequence_use){first.continues || second.continues, first.is_set && second.is_set,
                          first.depends | second.depends | condition};
}

effects effects_either(effects first, effects second, inputs condition) {
    bool are_alike = !first.is_uncounted && !second.is_uncounted &&
                     memcmp(&first.counts, &second.counts, sizeof first.counts) == 0;
    effects both = first;
    effects_add(&both, second, true);
    both.counts = first.counts;
    both.is_uncounted = !are_alike;
    both.shape |= are_alike ? 0 : condition;
    both.steps = uint_max(first.steps, second.steps);
    condition = both.fires ? condition : 0;
    both.directions = either_use(first.directions, second.directions, condition);
    both.speeds = either_use(first.speeds, second.speeds, condition);
    return both;
}

static inputs substituted(inputs own, const inputs arguments[INPUT_FIRST_LOOP]) {
    inputs outer = 0;
    for (int i = 0; i < INPUT_FIRST_LOOP; i++)
        outer |= own & INPUT(i) ? arguments[i] : 0;
    return outer;
}

effects effects_called(effects does, const inputs arguments[INPUT_FIRST_LOOP]) {
    does.shape = substituted(does.shape, arguments);
    does.directions.depends = substituted(does.directions.depends, arguments);
    does.speeds.depends = substituted(does.speeds.depends, arguments);
    does.outer_loops = 0;
    does.leaves = false;
    return does;
}

static bool steps_unevenly(sequence_use use, inputs turn) {
    return use.continues && (use.depends & turn);
}

const char *effects_why_not_wide(const effects *turn, int outer_loops) {
    inputs own = input_of_loop(outer_loops);
    if (turn->obstacle)
        return turn->obstacle;
    if (turn->outer_loops != 0 && turn->outer_loops - 1 <= outer_loops)
        return "a variable carries from one turn to the next";
    if (turn->shape & own)
        return "its turns may differ in how many bullets they fire or random numbers they draw";
    if (steps_unevenly(turn->directions, own) || steps_unevenly(turn->speeds, own))
        return "a sequence carries a changing value from one turn to the next";
    if (turn->levels >= WIDE_LEVELS)
        return "it holds four levels of wide loops already";
    if (turn->steps > WIDE_TURN_STEPS)
        return "a turn is too long";
    return turn->fires ? NULL : "it fires nothing";
}
