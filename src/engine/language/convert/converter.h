// What the parts of the converter share. It walks BulletML's tree and drafts .spell statements.
//
// .spell has no memory of the last shot, so the walk keeps each sequence as a formula, and gives it
// a variable only where it must (sequences.c). It knows the habits of all that can follow the
// command in hand, which say whether a value is needed again. An action that hands a sequence back
// to its caller is written out in place. Whatever cannot be said exactly gets a warning.
#pragma once

#include "language/bulletml/markup.h"
#include "language/compiler/compile.h"
#include "language/convert/habits.h"
#include "language/convert/statements.h"

typedef struct {
    const markup_element *element;
    const char *name; // of a labelled one
    bool is_top, is_called;
    bool is_known; // `given` bounds the arguments of all its calls
    span given[MEANINGS];
} node_record;

// The same for one draft.
typedef struct {
    bool is_wanted, is_open, has_comments, has_calls;
    span given[MEANINGS];
    bool is_timed; // a top action that only the emitter runs
    span ramping;
    statement *declaration; // with the comments before it
    const tree_node *next_wanted;
} node_draft;

struct writer;
struct context;

typedef struct converter {
    workshop *w;
    const char *file;
    const tree *document;
    const markup_element *root;
    const tree_node **nodes;
    node_record *records;
    habits *habits;
    program_look *looks;
    name_set globals;

    node_draft *drafts;
    const tree_node *wanted; // and not yet declared
    int depth;
    statement spare; // takes the place of one for which there is no memory
    ergo_conversion *result;

    // The way back into commands.c, for the commands that hold others.
    void (*walk_body)(struct writer *at, const tree_node *node, const struct context *in);
    statement *(*walk_script)(struct converter *c, const tree_node *bullet, const meanings *names);
} converter;

typedef struct {
    const formula *last;   // in .spell's terms
    const formula *is_set; // NULL if it surely is, and 0 if it surely is not
    const formula *home;   // a variable that may be assigned here, or NULL
    bool stays_home;       // each step is added to that at once
} sequence;

// A place in a block that is being written, and the state of the thread there.
typedef struct writer {
    converter *c;
    statement *first, *last;
    sequence sequences[SEQUENCES];
    const formula *drift[2]; // the goals of <accel>'s two axes, or NULL if they are not known
    double busy_ticks;       // at most, until every ramp has ended
    span now;                // ticks since the thread started
    span ramping;            // the same, for all its ramps so far
    int lag;                 // ticks by which BulletML's clock is behind
    bool is_wait_unsure;     // the latest may have gone wholly to making that up
    int vanished_line;       // of a <vanish> that is still to be written
} writer;

typedef struct context {
    meanings names;
    habits after; // of all that can follow in the thread
} context;

// writing.c
statement *say(writer *at, statement model);
void add_item(converter *c, item **list, const char *name, const formula *value);
const formula *named(writer *at, const char *stem, const formula *value);
void say_remarks(writer *at, const markup_comment *first);
void say_comments(writer *at, const tree_node *node); // those before it and in its values
void say_closing_comments(writer *at, const tree_node *node);
void warn_at(converter *c, int line, const char *cause);
writer thread_start(converter *c);
writer inner_block(const writer *outer);
statement *end_block(writer *at);
void say_vanish(writer *at, bool is_early);
void give_up_lag(writer *at, const tree_node *node);

// names.c
void name_globals(converter *c);
const char *stem_of_meaning(const tree_node *routine, int which);

// sequences.c
extern const char *const sequence_stems[SEQUENCES];
const formula *value_formula(const writer *at, sequence_kind kind, tree_value value,
                             const meanings *names);
meanings meanings_inside(converter *c, const tree_node *call, const meanings *names);
void keep_sequence(writer *at, sequence_kind kind, const formula *value, certainty after);
const formula *first_step(converter *c, sequence_kind kind, const tree_node *node,
                          const meanings *names, bool *is_late);
bool presume_sequence(writer *at, sequence_kind kind, const tree_node *node, const meanings *names);

// A sequence in variables, across the ends of blocks. `value` holds its last value plus `lead`.
typedef struct {
    const formula *value, *lead, *is_set;
} housing;

housing house_sequence(writer *at, sequence_kind kind, const formula *lead);
void store_sequence(writer *at, sequence_kind kind, housing in);
void assign(writer *at, const formula *variable, const formula *value);

// commands.c
void convert_command(writer *at, const tree_node *node, const context *in);
void convert_body(writer *at, const tree_node *node, const context *in);
statement *convert_script(converter *c, const tree_node *bullet, const meanings *names);

// calls.c
void hold_meanings(writer *at, const tree_node *routine, meanings *names, unsigned which);
unsigned meanings_taken(const converter *c, const tree_node *routine);
bool starts_thread(const converter *c, const tree_node *routine); // and does nothing else
bool takes_sequence(const converter *c, const tree_node *routine, sequence_kind kind);
void want(converter *c, const tree_node *routine);
item *arguments_for(converter *c, const tree_node *routine, const meanings *names);
void convert_call(writer *at, const tree_node *call, const context *in);

// loops.c, volleys.c, fire.c, options.c, ramps.c, declarations.c
void convert_repeat(writer *at, const tree_node *node, const context *in);
void say_loop(writer *at, const formula *index, const formula *count, statement *body);
void convert_fire(writer *at, const tree_node *fire, const context *in);
const formula *colour_formula(converter *c, const formula *number);
void add_bullet_options(converter *c, statement *s, const tree_node *bullet, const meanings *names);
void add_fire_options(converter *c, statement *s, const tree_node *fire, const meanings *names,
                      const meanings *inside);
void convert_ramp(writer *at, const tree_node *node, const context *in);
void convert_look(writer *at, const tree_node *node, const context *in);
void lose_track(writer *at, habits of_skipped);
void check_motion(converter *c, const tree_node *fire);
void check_threads(converter *c);
statement *draft_file(converter *c);
