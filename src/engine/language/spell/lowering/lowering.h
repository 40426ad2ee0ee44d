// From the syntax of a pattern to the tree: names, kinds of value, and what each word means.
//
// The tree has only numbers, so a point becomes two of them and a function is expanded where it is
// called. Whatever an expression needs more than once is first put in a variable, by nodes that go
// ahead of its statement. Styles, lists and bullets are known while the file loads: a pattern or a
// bullet gets an *instance* for each set of them, and of kinds of argument, that it is given.
//
// After a fault a value IS_BAD, which every kind accepts, so one slip gives one message.
#pragma once

#include "language/spell/syntax/imports.h"
#include "language/traits.h"
#include "language/tree.h"

enum {
    MOST_ARGUMENTS = 16
};

typedef enum {
    IS_BAD,
    IS_NUMBER,
    IS_COLOUR,
    IS_POINT,
    IS_STYLE,
    IS_LIST,
    IS_BULLET,
    IS_NAME, // a text, or what a host is to be given by name. Only in a book
} value_kind;

// The names that a value may be, by their numbers: one, or those of two sets.
typedef struct name_choice {
    int count, number;
    const struct name_choice *first, *second;
} name_choice;

typedef struct {
    value_kind kind; // of its elements
    style_set styles;
    const name_choice *names;
    tree_list x, y;
} value_list;

typedef struct {
    value_kind kind;
    const tree_expr *x, *y; // never NULL; only a point uses y
    style_set styles;       // that a style may be, as bits
    const value_list *list;
    struct global *bullet;
    const name_choice *names;
} value;

// A local name.
typedef struct binding {
    symbol *name;
    value value;
    const char *role; // for one that cannot be assigned to, such as "an argument"; or NULL
    struct frame *frame;
    int block;
    struct binding *hidden, *earlier; // of this name; of any
} binding;

// The names that one body can see: a routine's, a function's or a constant's.
typedef struct frame {
    struct frame *outer; // of a fire's block, which copies what it names from there
    tree_node *copies;   // the reference that passes those
    binding *copied;     // linked by `earlier`
    bool is_library;     // sees no declarations, and its faults are its caller's
    bool is_function, is_bullet;
    int loops; // that are open
    struct outcome *outcome;
    const struct book_option *option; // a host's, whose value is being lowered
} frame;

// A declaration at the top of a file.
typedef struct global {
    enum {
        GLOBAL_BROKEN,
        GLOBAL_PATTERN,
        GLOBAL_BULLET,
        GLOBAL_FUNCTION,
        GLOBAL_CONSTANT,
        GLOBAL_SETTING,
        GLOBAL_EFFECT,
        GLOBAL_OWN, // of a dialect
    } kind;
    const syntax *declaration;
    bool is_open, is_used;
    value value; // of a constant or a setting, once it is used
    struct instance *instances;
    struct global *next;
    struct book_global *own;
} global;

typedef struct instance {
    global *of;
    tree_node *node;
    int calls;
    const tree *document;
    struct book_script *own;
    struct instance *sibling, *next; // of this declaration; of any, in order
    value arguments[];               // as its body sees them
} instance;

// What a name can stand for, from the nearest.
typedef struct meaning {
    binding *local;
    global *global;
    int style, colour;
    const struct built_in *built_in; // the first row with this name
    struct book_meaning *own;
    bool is_own_value; // a dialect gives it one
} meaning;

// Where the bullets of the fire that is being lowered are born.
typedef struct {
    value point;
    bool is_absolute;
} birthplace;

struct lowering;

// What a book adds to the language. The first two return whether the syntax was theirs.
typedef struct {
    bool (*declare)(struct lowering *, const syntax *);
    bool (*lower_statement)(struct lowering *, const syntax *);
    void (*offer_words)(struct lowering *, text_nearest *, bool of_declarations);
    int (*events_named)(struct lowering *, const syntax *on); // 0 leaves it to the language
    int most_work;
} dialect;

typedef struct lowering {
    reading *reading;
    tree *document;
    // The two walks. Files reach them through these, so that none calls another in a circle.
    value (*walk_value)(struct lowering *, const syntax *);
    void (*walk_statements)(struct lowering *, const syntax *first);

    frame *frame;
    binding *bindings; // the latest
    int block, blocks;
    const tree_node **tail; // where the next node goes
    int variables;          // numbers in use
    source_place place;     // of the statement, or of the call into the library
    bool at_load;           // no script is running, so nothing can be kept in a variable
    birthplace *birthplace; // while a fire's course is lowered
    const syntax *colour;   // the last value that was given to an option for a colour
    int depth, work;

    global *globals;
    instance *first_instance, *last_instance;
    tree_node *plain_bullets[ERGO_MAX_STYLES];
    const style_names *own_styles; // NULL without a world
    int assumed_styles;
    const syntax **library; // each row, once it is parsed
    const dialect *dialect; // or NULL
    frame *script;          // of the pattern or the bullet that is being lowered
    const tree_node *entry; // a pattern besides `main` that an emitter starts with
    const tree_expr *share; // of the way along the shape that is being fired
} lowering;

static inline value lower_value(lowering *l, const syntax *s) {
    return l->walk_value(l, s);
}

static inline void lower_statements(lowering *l, const syntax *first) {
    l->walk_statements(l, first);
}

// A fault in the library's own text is shown at the call that led there.
#define COMPLAIN(l, where, ...)                                                                    \
    refuse((l)->reading, (l)->frame->is_library ? (l)->place : (where), __VA_ARGS__)

// terms.c: the tree's expressions, with constants folded.
enum {
    NEEDS_RANK = 1, // or a setting
    NEEDS_FIELD = 2,
    NEEDS_SCRIPT = 4,
    NEEDS_WORLD = 8, // it is random or sensed
};

// Counts terms against the limit, and returns whether lowering goes on.
bool spend(lowering *l, int terms);
const tree_expr *number_term(lowering *l, double number);
const tree_expr *leaf_term(lowering *l, tree_operator op, int parameter);
const tree_expr *unary_term(lowering *l, tree_operator op, const tree_expr *operand);
const tree_expr *binary_term(lowering *l, tree_operator op, const tree_expr *left,
                             const tree_expr *right);
const tree_expr *choice_term(lowering *l, const tree_expr *condition, const tree_expr *left,
                             const tree_expr *right);
const tree_expr *element_term(lowering *l, const tree_list *list, const tree_expr *index);
unsigned term_needs(const tree_expr *term);
int term_size(const tree_expr *term);
bool term_is(const tree_expr *term, double number);

// nodes.c: the tree's nodes, blocks and variables.
typedef struct {
    const tree_node **tail;
    binding *bindings;
    int block, variables;
} block_mark;

tree_node *new_node(lowering *l, tree_kind kind);
void append_node(lowering *l, tree_node *node);
tree_node *add_node(lowering *l, tree_kind kind);

// Nodes go into `parent` until the block is closed, which also ends its names and variables.
block_mark open_block(lowering *l, tree_node *parent);
void close_block(lowering *l, block_mark mark);
void drop_names(lowering *l, const binding *latest_kept);
void lower_block(lowering *l, tree_node *parent, const syntax *block);

int new_variable(lowering *l);
void set_variable(lowering *l, tree_kind declare_or_assign, int variable, const tree_expr *term);

// `held` can be read again and again in one statement, and `kept` also after others have run.
const tree_expr *held(lowering *l, const tree_expr *term);
value held_value(lowering *l, value v);
value kept_value(lowering *l, value v);
value value_in_variables(lowering *l, value v);

// For a value that outlives its statement: the variables that it needed on the way are let go.
// With `in_variables` the result is in new ones.
value lower_apart(lowering *l, const syntax *s, bool in_variables);

// A bullet has few cells. So where the nodes from `*start` on have made several variables on the
// way to `v`, this lets go of them.
value with_fewer_variables(lowering *l, const tree_node **start, value v);

// values.c: kinds, and operators on them.
value value_of(lowering *l, value_kind kind, const tree_expr *x);
value point_of(const tree_expr *x, const tree_expr *y);
value bad_value(lowering *l);
const char *kind_words(value_kind kind);

// Complains and gives a bad value unless `v` is of that kind. A number does for a colour.
value of_kind(lowering *l, value v, value_kind kind, source_place place);
const tree_expr *lower_number(lowering *l, const syntax *s);
value apply_operator(lowering *l, token_kind mark, value left, value right, source_place place);
value common_kind(lowering *l, value first, value second, source_place place);

// names.c
meaning *meaning_of(lowering *l, symbol *name);
binding *bind_name(lowering *l, symbol *name, value v, const char *role);
void declare_local(lowering *l, const syntax *named, value v, const char *role);
binding *find_local(lowering *l, const syntax *named);
binding *seen_from(lowering *l, frame *from, binding *local, source_place place);
global *find_global(lowering *l, const symbol *name);
void refuse_name(lowering *l, const syntax *named, const char *what);
text_nearest nearest_name(lowering *l, const syntax *named); // that it suggests

// How the value looks from inside a routine, where its numbers are parameters from `*count` on.
value as_parameter(lowering *l, value v, int *count, source_place place);
void pass_value(tree_node *reference, value v);
bool is_named_in(lowering *l, const symbol *name, const syntax *expression, int times);

typedef struct {
    frame *frame;
    binding *bindings;
} frame_mark;

frame_mark enter_frame(lowering *l, frame *inner);
void leave_frame(lowering *l, frame_mark mark);

// arguments.c. `call` is a name or a call. Returns how many the declaration has.
int lower_arguments(lowering *l, const syntax *declaration, const syntax *call,
                    value arguments[MOST_ARGUMENTS]);
int bad_arguments(lowering *l, const syntax *declaration, value arguments[MOST_ARGUMENTS]);
void bind_arguments(lowering *l, const syntax *declaration, const value *arguments);

// functions.c
value expand_function(lowering *l, const syntax *declaration, value *arguments, frame *inner);
value call_function(lowering *l, global *function, const syntax *call);
void lower_function_return(lowering *l, const syntax *command);

// constants.c
value constant_value(lowering *l, global *constant);

// built_ins.c. Both serve the names that are spelt so.
value length_of(lowering *l, const value *list_or_point);
value aim_of(lowering *l, const value *nothing);

// library.c, shapes.c
void library_declare(lowering *l);
value library_value(lowering *l, const syntax *name_or_call);
const syntax *library_parse(lowering *l, const char *name, const char *rest);
value library_expand(lowering *l, const syntax *declaration, const syntax *call);
bool shape_is_closed(const syntax *shape);
value lower_shape(lowering *l, const syntax *shape);

// courses.c
tree_value direction_of(lowering *l, const tree_expr *angle);
tree_value speed_of(lowering *l, const tree_expr *speed);

// lists.c
value lower_list(lowering *l, const syntax *s);
value list_element(lowering *l, value list, const tree_expr *index);

// instances.c
instance *instance_of(lowering *l, global *routine, const value *arguments, source_place place);
tree_node *reference_to(lowering *l, global *routine, const value *arguments, source_place place);
void lower_script(lowering *l, tree_node *routine, const syntax *first);
void lower_instance(lowering *l, instance *body);
void lower_instances(lowering *l); // all that are waiting

// expressions.c, statements.c: the walks.
value walk_value(lowering *l, const syntax *s);
void walk_statements(lowering *l, const syntax *first);

// The statements, which statements.c lists.
void lower_variable(lowering *l, const syntax *s); // variables.c
void lower_assignment(lowering *l, const syntax *s);
bool lower_quantity_assignment(lowering *l, const syntax *s); // changes.c; false for a variable's
void lower_ease(lowering *l, const syntax *s);

typedef struct {
    const syntax *target, *goal, *term;
    token_kind mark; // as that of an assignment
    unsigned curve;
} ease_phrase;

bool read_ease(lowering *l, const syntax *s, ease_phrase *ease); // false after a fault
void lower_attach(lowering *l, const syntax *s);
void lower_follow(lowering *l, const syntax *s);
void lower_detach(lowering *l, const syntax *s);
void lower_if(lowering *l, const syntax *s); // flow.c
const tree_expr *open_counted_loop(lowering *l, const tree_expr *count, block_mark *mark);
void lower_for(lowering *l, const syntax *s);
void lower_repeat(lowering *l, const syntax *s);
void lower_while(lowering *l, const syntax *s);
void lower_loop(lowering *l, const syntax *s);
void lower_leap(lowering *l, const syntax *s);
void lower_together(lowering *l, const syntax *s); // threads.c
void find_threads(lowering *l, instance *main);
void lower_fire(lowering *l, const syntax *s); // fire.c
void check_bullet_options(lowering *l, global *bullet);

// reactions.c
value lower_seen_signal(lowering *l, const syntax *named);
void lower_signal(lowering *l, const syntax *s);
void lower_wait_until(lowering *l, const syntax *condition);
void lower_with_handlers(lowering *l, const syntax *first);
void refuse_handler(lowering *l, const syntax *s);

// A game's own styles (styles.c). `style NAME` declares one, which only a check needs.
void declare_style(lowering *l, const syntax *s);

// The style, built in or the game's, that a name means where it means nothing else; or 0.
ergo_style style_of_name(lowering *l, const symbol *name);

// Refuses a name that means nothing where `what` is wanted, and returns whether it did.
bool refuse_if_no_style(lowering *l, const syntax *named, const char *what);

// declarations.c. Gives the built-in names and those of the files their meanings.
void lowering_declare(lowering *l, const spell_files *files);
global *declare_global(lowering *l, const syntax *s, int kind); // NULL if the name is taken
void refuse_twice(lowering *l, const syntax *s, const syntax *first);
bool has_shape_of(lowering *l, const syntax *s, int kind, const char *usage);

// Lowers what nothing has used, for its faults alone.
void check_declaration(lowering *l, global *declared);

// Fills the tree, which is of no use if the reading then has faults.
void lower_pattern(reading *r, const spell_files *files, const style_names *own_styles,
                   tree *document);
