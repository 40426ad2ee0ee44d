// What a stretch of code does, as far as deciding whether a loop round it can be wide
// (shaders/shared/machine/loops.h). The compiler gathers this as it emits, and joins the effects of
// the parts into those of the whole.
#pragma once

#include "language/tree.h"
#include "shared/bytecode.h"

// What a value may depend on, as bits: each parameter of the routine, and then these, and then the
// turn of each open loop. Nothing else that a script can read changes within a tick.
typedef uint64_t inputs;

enum {
    INPUT_CALLERS_INDEX = TREE_MAX_PARAMETERS,
    INPUT_CHANCE,
    INPUT_FIRST_LOOP,
};

#define INPUT(number) ((inputs)1 << (number))

// Of the loop that has this many round it.
inputs input_of_loop(int outer_loops);

// Of a random number drawn within this many loops.
inputs inputs_of_chance(int loops);

// Of the direction or the speed that a fire leaves for the next.
typedef struct {
    bool continues; // from the one that it had before this code
    bool is_set;    // on every way through
    inputs depends;
} sequence_use;

typedef struct {
    uint bullets, scripts, lasers, draws;
} counted_effects;

typedef struct {
    const char *obstacle; // to being wide, as a clause about a loop; or NULL
    bool waits, leaves;   // on some way through
    bool fires;
    bool is_uncounted; // it loops or calls, so `counts` says too little
    counted_effects counts;
    inputs shape;    // what the counts depend on
    int outer_loops; // one more than the loops round the outermost variable that it assigns, or 0
    uint levels;     // of wide loops
    uint steps;      // at most, within a probe
    sequence_use directions, speeds;
} effects;

void effects_obstruct(effects *does, const char *obstacle);
void effects_of_action(effects *does, uint action, uint type);
void effects_of_setting(sequence_use *use, bool continues, inputs depends);
void effects_of_assignment(effects *does, int loops_round_variable);

// Adds those of code that follows, and that perhaps does not run.
void effects_add(effects *does, effects later, bool may_skip);

// Of running one or the other.
effects effects_either(effects first, effects second, inputs condition);

// Of a routine's call. `arguments` is what each input before INPUT_FIRST_LOOP stands for.
effects effects_called(effects does, const inputs arguments[INPUT_FIRST_LOOP]);

// Why a counted loop with such turns cannot be wide, or NULL.
const char *effects_why_not_wide(const effects *turn, int outer_loops);
