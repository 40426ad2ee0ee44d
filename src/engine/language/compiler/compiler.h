// What the files of the compiler share.
//
// A routine is the code of a labelled action or of a bullet's script. Fires are compiled in place.
// After a failure the compiler goes on without effect, so only the loops test for one.
#pragma once

#include "language/compiler/compile.h"
#include "language/compiler/effects.h"
#include "shared/seed.h"

// Where a value is.
typedef struct {
    enum {
        IN_CONSTANT,
        IN_CELL,
        IN_RANK,
        IN_SETTING,
        IN_LOOP, // the turn of the loop that has the cell. Only a variable is there
        IN_ACCUMULATOR
    } place;
    uvec2 constant;
    uint cell; // or the setting
    inputs depends;
} operand;

// Jumps whose target is not yet known: the row after the latest, whose argument is the same for
// the one before, or 0.
typedef uint jump_list;

typedef struct {
    jump_list breaks, continues;
} loop_exits;

typedef struct {
    operand parameters[TREE_MAX_PARAMETERS];
    uint loop_cell;     // holds $loop.index
    loop_exits *exits;  // of the innermost loop
    jump_list *returns; // in a branch, or a script with handlers, whose frame must last
} scope;

typedef struct {
    operand value;
    int loops; // that were open when it was declared
} variable;

// Emitters and bullets have stacks of different sizes, so each has its own copy of a routine.
typedef enum {
    FOR_EMITTER,
    FOR_BULLET,
    RUNNER_KINDS
} runner_kind;

typedef struct routine {
    enum {
        UNSEEN,
        OPEN,
        COMPILED
    } stage;
    int depth;                     // at which it was opened
    const struct routine *reaches; // the outermost that was open when it called it, if any
    uint address;
    uint cells;                 // that it and its callees need
    bool is_simple, calculates; // with them (shared/bytecode.h)
    effects does;
} routine;

typedef struct {
    routine *routines[RUNNER_KINDS];
    enum {
        ENDING_UNKNOWN,
        MAY_RETURN,
        NEVER_RETURNS
    } ending;
    bool knows_parameters, knows_attributes;
    int searched_by;  // the latest thread, from 1, in counting those that steer
    bool is_assigned; // a variable, after its declaration
    uint parameters;  // that its children use, as bits
    uint attributes;  // the same for its own values
    int look;         // of a bullet: from 1, in the order of their first shots
} node_facts;

// A row whose argument is to be the distance to a routine, or to a shot.
typedef struct {
    uint row;
    const routine *target;
} pending_link;

typedef struct {
    uint fire_row;
    const tree_node *scripted; // the bullet, if it has a script
    shot_rows rows;
} pending_shot;

typedef struct {
    void *items;
    uint count, capacity;
} array;

typedef struct {
    const char *name;
    const tree *document;
    ergo_error *error;
    ergo_code code;
    program *result;
    node_facts *facts;          // by index
    program_look *chosen_looks; // likewise, or NULL
    array rows, lines, links, shots, notes;
    uint work;
    int depth, looks;
    bool has_sequences;
    int steering_threads;  // that change the emitter's course; 0 until counted
    bool scale_overshoots; // it is eased along a curve that does

    runner_kind runner;
    routine *current;
    variable *variables; // by number
    int line;
    source_place where;
    uint top;   // cells of the frame that last beyond the statement
    uint spare; // the first free one
    uint statement_steps;
    int loops;                     // that are open
    inputs conditions;             // of the branches that are open
    inputs index_in[THREAD_CELLS]; // what the index in each cell depends on
    effects does;                  // since the start of the innermost routine, loop or branch
} compiler;

// emit.c
__attribute__((format(printf, 2, 3))) void compiler_refuse(compiler *c, const char *format, ...);
void compiler_note(compiler *c, program_note_kind kind, const char *cause); // about this line
void *array_add(compiler *c, array *list, size_t item_size);
uint next_row(const compiler *c);
program_row *row_of(compiler *c, uint row); // NULL after a failure
void emit_row(compiler *c, const void *row);
void stand_at(compiler *c, const tree_node *node); // for messages
void begin_statement(compiler *c, const tree_node *node);
void need_cells(compiler *c, uint cells);
uint take_cell(compiler *c);
void note_guise(compiler *c); // the pattern gives its bullets one, or reads it
uint emit(compiler *c, instruction i, uvec2 constant);
uint emit_calculation(compiler *c, uint calculation, operand value, bool swaps);
uint emit_command(compiler *c, operand value, uint action, uint type, uint argument);
uint emit_on_cell(compiler *c, uint action, uint cell);
void point_at(compiler *c, uint row, uint target);
void emit_jump(compiler *c, operand value, uint action, jump_list *list);
void land_jumps(compiler *c, jump_list list, uint target);

// operands.c
operand constant_operand(double value);
operand cell_operand(uint cell);
operand accumulated(inputs depends);
operand hold(compiler *c, operand value);
operand combine(compiler *c, uint calculation, operand left, operand right);
operand calculated(compiler *c, uint calculation, operand value);
operand in_turns(compiler *c, operand degrees);
operand loop_index(compiler *c, uint cell);
operand operate(compiler *c, tree_operator op, operand left, operand right);
operand element_of(compiler *c, const tree_list *list, operand index);

// branches.c
typedef struct {
    effects before, first;
    inputs outer_conditions, condition;
    jump_list to_second, to_end;
} branch;

branch open_branch(compiler *c, operand condition, bool when);
void second_branch(compiler *c, branch *b);
void close_branch(compiler *c, branch *b);

// loops.c
typedef struct {
    effects before;
    uint opening; // its first row; for one without a count, that of a turn
    bool is_counted, may_skip;
    inputs count;
    source_place where;
    int line;
    loop_exits exits;
} loop;

loop open_loop(compiler *c, operand count, bool may_skip);
loop open_endless_loop(compiler *c);
void close_loop(compiler *c, const loop *open);
void forget_last_turns(compiler *c);

// values.c
operand compile_value(compiler *c, const tree_expr *expr, const scope *names);
operand compile_direction(compiler *c, tree_value direction, const scope *names);
uvec2 news_of(const tree_expr *signal_or_event);
operand compile_news(compiler *c, uvec2 wanted, uint use);

// parameters.c
uint parameters_used(compiler *c, const tree_node *node);
scope scope_of_routine(uint used, uint *cells);
operand argument_of(compiler *c, const tree_node *reference, int parameter, const scope *names);
scope scope_through(compiler *c, const tree_node *reference, const scope *names);

// variables.c
void find_assignments(compiler *c, const tree_node *routine_node);
void declare_variable(compiler *c, const tree_node *node, const scope *names);
void declare_turn(compiler *c, const tree_node *node);
void assign_variable(compiler *c, const tree_node *node, const scope *names);

// calls.c
routine *routine_of(compiler *c, const tree_node *node); // NULL after a failure
bool calls_action(const tree_node *node);
void judge_routine(compiler *c, uint first_link); // whether the current one is simple, at its end
bool go_deeper(compiler *c, const tree_node *node);
void compile_call(compiler *c, const tree_node *node, const scope *names, bool is_last);

// changes.c
typedef struct {
    uint row;   // of its DO_FOLLOW
    uint cells; // that were in use there
} path_code;

void note_scale(compiler *c, const tree_expr *scale); // NULL for any
void compile_change(compiler *c, const tree_node *node, const scope *names);
void compile_attach(compiler *c, const tree_node *node);
void compile_detach(compiler *c);
path_code open_path(compiler *c);
void close_path(compiler *c, path_code open, const tree_node *node, const scope *names);
void finish_changes(compiler *c);

// ramps.c
uint emit_term(compiler *c, operand term);
void compile_ramps(compiler *c, const tree_node *node, const scope *names);

// reactions.c. The walk compiles a node's children, and leaves their variables in place.
typedef void command_walk(compiler *c, const tree_node *parent, const scope *names, bool is_last);

void compile_await(compiler *c, const tree_node *node, const scope *names, command_walk *walk);
void compile_signal(compiler *c, const tree_node *node);
void compile_handled(compiler *c, const tree_node *node, const scope *names, command_walk *walk);

// together.c
void compile_together(compiler *c, const tree_node *node, const scope *names, command_walk *walk);

// commands.c
void compile_routine(compiler *c, const tree_node *node);

// fire.c
void compile_fire(compiler *c, const tree_node *node, const scope *names);

// shots.c
uint walling_of_script(compiler *c, const tree_node *bullet);
void add_shot(compiler *c, const tree_node *fire, const tree_node *bullet, uint fire_row);
const tree_expr *shot_attribute(const tree_node *fire, const tree_node *bullet,
                                tree_shot_attribute attribute);
bool has_script(const tree_node *bullet);
uint shot_type(const tree_node *fire, const tree_node *bullet);
