// What the files of the compiler share.
//
// A routine is the code of a labelled action or of a bullet's script. Fires are compiled in place.
// After a failure the compiler goes on without effect, so only the loops test for one.
#pragma once

#include "language/compiler/compile.h"
#include "language/tree.h"
#include "shared/bullet.h"

// Where a value is. `varies` says that it may differ from one turn of a loop to the next.
typedef struct {
    enum {
        IN_CONSTANT,
        IN_CELL,
        IN_RANK,
        IN_ACCUMULATOR
    } place;
    uvec2 constant;
    uint cell;
    bool varies;
} operand;

typedef struct {
    operand parameters[TREE_MAX_PARAMETERS];
    uint loop_cell; // holds $loop.index
} scope;

// Emitters and bullets have stacks of different sizes, so each has its own copy of a routine.
typedef enum {
    FOR_EMITTER,
    FOR_BULLET,
    RUNNER_KINDS
} runner_kind;

typedef struct {
    enum {
        UNSEEN,
        OPEN,
        COMPILED
    } stage;
    bool endless;
    uint address;
    uint cells; // that it and its callees need
} routine;

typedef struct {
    routine routines[RUNNER_KINDS];
    bool knows_parameters, knows_attributes;
    uint parameters; // that its children use, as bits
    uint attributes; // the same for its own values
    int look;        // of a bullet: from 1, in the order of their first shots
} node_facts;

// A row whose argument is to be the distance to a routine, or to a shot.
typedef struct {
    uint row;
    const routine *target;
} pending_link;

typedef struct {
    uint fire_row;
    const tree_node *scripted; // the bullet, if it has a script
    uvec4 rows[SHOT_ROWS];
} pending_shot;

// How the turns of a loop of fires depend on each other through a direction or a speed.
typedef struct {
    bool seen, continues, varies;
} sequence_use;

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
    node_facts *facts; // by index
    array rows, links, shots;
    uint work;
    int depth, looks;

    runner_kind runner;
    routine *current;
    int line;
    uint top;   // cells of the frame that last beyond the statement
    uint spare; // the first free one
    uint statement_start;
    sequence_use directions, speeds;
} compiler;

// emit.c
__attribute__((format(printf, 2, 3))) void compiler_refuse(compiler *c, const char *format, ...);
void *array_add(compiler *c, array *list, size_t item_size);
uint next_row(const compiler *c);
void emit_row(compiler *c, uvec4 row);
void begin_statement(compiler *c, const tree_node *node);
void need_cells(compiler *c, uint cells);
uint take_cell(compiler *c);
uint emit_calculation(compiler *c, uint calculation, operand value);
uint emit_command(compiler *c, operand value, uint action, uint type, uint argument);
uint emit_on_cell(compiler *c, uint action, uint cell);
void point_at(compiler *c, uint row, uint target);

// values.c
operand constant_operand(double value);
operand cell_operand(uint cell);
operand compile_value(compiler *c, const tree_expr *expr, const scope *names);
operand combine(compiler *c, uint calculation, operand left, operand right);
operand truncated(compiler *c, operand value);
operand loop_index(compiler *c, uint cell);
operand hold(compiler *c, operand value);
operand in_turns(compiler *c, operand degrees);
operand compile_direction(compiler *c, tree_value direction, const scope *names);

// parameters.c
uint parameters_used(compiler *c, const tree_node *node);
scope scope_of_routine(uint used, uint *cells);
operand argument_of(compiler *c, const tree_node *reference, int parameter, const scope *names);
scope scope_through(compiler *c, const tree_node *reference, const scope *names);

// commands.c
void compile_routine(compiler *c, const tree_node *node);

// loops.c
uint open_loop(compiler *c, operand count, bool may_skip);
void close_loop(compiler *c, uint opening, bool is_volley);

// fire.c
bool fires_one_bullet(const tree_node *node);
void compile_fire(compiler *c, const tree_node *node, const scope *names);

// shots.c
void add_shot(compiler *c, const tree_node *fire, const tree_node *bullet, uint fire_row);
const tree_expr *shot_attribute(const tree_node *fire, const tree_node *bullet,
                                tree_shot_attribute attribute);
bool has_script(const tree_node *bullet);
uint shot_type(const tree_node *fire, const tree_node *bullet);
