// What the files that read a book share. The *binder* is the lowering of patterns with a dialect
// added: a host's declarations, commands and readings, tasks, and variables at the top of a file.
//
// Routines and tasks go into one tree, and each pattern into its own, made where it is first named.
// A bare name or a text is a value (IS_NAME) that means nothing until it reaches an option, which
// knows whether it wants an enemy, a look, a word or a file. Until then it is a number in a table.
#pragma once

#include "language/book/book.h"
#include "language/spell/lowering/lowering.h"

// What a name means in a book, besides what it does in a pattern.
typedef struct book_meaning {
    global *declared;                       // by the host's words: the first, then `namesake`
    const ergo_command *command, *declarer; // the statement and the declaration with this word
    const ergo_reading *reading;
    bool is_word;
    const name_choice *as_name[2]; // as a bare name and as a text, once it is a value
    int parts[PARTS_PATTERN + 1];  // from 1: the text, path and file of a pattern that it is
} book_meaning;

typedef struct book_global {
    enum {
        OWN_ROUTINE,
        OWN_TASK,
        OWN_VARIABLE,
        OWN_PATTERN,
        OWN_EFFECT,
    } kind;
    const ergo_command *command;
    global *namesake, *next;
    int index;                 // of its first routine, its variable or its effect
    struct book_script *first; // of a routine: what has that index
    global *shadow;            // a variable's first value; or what keeps a pattern's entries
    value value;               // of a variable
} book_global;

// What a script names: a routine, a task that it calls, or a command that cannot stand everywhere.
typedef struct book_use {
    struct book_script *script;
    ergo_value value;
    const ergo_command *command;
    source_place place;
    struct book_use *next;
} book_use;

// A routine or a task, for one set of kinds of argument; or such an entry of a pattern.
typedef struct book_script {
    global *of; // NULL for a block
    const ergo_command *command;
    const value *arguments; // NULL if it works out the defaults itself
    tree_node *node;
    int index; // among the routines or the patterns; -1 for a task
    int visited_by;
    uint32_t events;
    bool varies;
    book_use *uses, *last_use;
    struct book_script *next_waiting;
} book_script;

typedef struct {
    symbol *name;
    bool is_text;
    global *called; // with these arguments, which are constants; or NULL
    const value *arguments;
} book_name;

// An option whose value is being lowered.
typedef struct book_option {
    const ergo_option *form;
    const char *name; // in messages
} book_option;

// An order that is being put together.
typedef struct {
    book_order order;
    ergo_value values[ERGO_MAX_OPTIONS + 1];
    book_gap gaps[ERGO_MAX_OPTIONS + 1];
    int numbers; // that it has been given
} order_draft;

typedef struct {
    lowering lowering; // first, so that its walks can find the rest
    const ergo_book_desc *desc;
    ergo_book *book;
    tree routines;
    book_array names, scripts; // of book_name; of book_script *, by routine
    book_array trees;          // of tree *, by pattern; NULL for a file
    global *own_globals, **own_tail;
    book_script *script, *first_waiting, *last_waiting;
    frame *starter; // of the script in which a pattern is written, while that is lowered
    bool is_firing; // that pattern is one `fire`
    int variable_numbers;
    ergo_error *errors; // from outside the reading
    int error_count, error_capacity;
} binder;

static inline binder *binder_of(lowering *l) {
    return (binder *)l;
}

static inline bool is_for_actors(const binder *b) {
    return b->lowering.document == &b->routines;
}

#define FAULT(b, place, ...) refuse((b)->lowering.reading, (place), __VA_ARGS__)

// keeping.c: the book's memory. Without any the reading stops, and these give scratch or NULL.
void *keep(binder *b, const void *bytes, size_t size); // zeros for NULL
const char *keep_text(binder *b, const char *text);
void *append_item(binder *b, book_array *list, size_t item_size); // never NULL
int add_part(binder *b, part_kind kind, const char *text, source_place place);
ergo_part *part_at(binder *b, part_kind kind, int index); // never NULL
source_place kept_place(binder *b, source_place place);
book_pattern *add_pattern(binder *b, tree *document, const char *name, source_place place);
const char *name_in_messages(binder *b, const char *path);
void add_error(binder *b, const ergo_error *error);
book_meaning *own_meaning(binder *b, symbol *name);

// words.c: the host's lists of words between spaces, which may be NULL.
int word_place(const char *words, const char *word); // or -1
void offer_words(binder *b, const char *words, text_nearest *nearest);
void mark_words(binder *b, const char *words);
void join_words(char *text, size_t room, const char *words); // "a, b or c"

// declarations.c
bool declare_own(lowering *l, const syntax *s);
void declare_book(binder *b, const spell_files *files);

// names.c
value walk_book_value(lowering *l, const syntax *s);
value name_value(binder *b, symbol *name, bool is_text);
const book_name *name_numbered(binder *b, double number);
global *declared_for(binder *b, symbol *name, const ergo_option *option); // or NULL

// quantities.c
bool find_target(binder *b, const syntax *named, book_target *target);
value read_target(binder *b, const syntax *named, book_target target);
bool lower_target_change(binder *b, const syntax *s); // false if it is none of the book's
tree_node *lower_first_values(binder *b);

// drafts.c
void give(binder *b, order_draft *draft, const tree_expr *term);
void give_arguments(binder *b, order_draft *draft, int place, const tree_node *reference);
void finish_order(binder *b, order_draft *draft, const tree_expr *last);

// scripts.c. Each gives a script that is lowered later. `arguments` may be NULL, for the defaults.
book_script *routine_for(binder *b, global *declared, const value *arguments, source_place place);
book_script *task_for(binder *b, instance *called);
book_script *new_routine(binder *b, const ergo_command *command, source_place place);
void add_use(binder *b, book_use use);
void note_routine(binder *b, ergo_value named);           // if it is one
const syntax *needed_argument(const syntax *declaration); // the first with no default
void note_what_varies(book_script *script);

// patterns.c. Each returns the pattern's index.
int pattern_for(binder *b, global *declared, const value *arguments, source_place place);
int pattern_in_place(binder *b, const syntax *first, tree_node *copies, bool is_firing);
void check_pattern(binder *b, global *declared);

// files.c
int path_part(binder *b, symbol *written, source_place place);
int pattern_in_file(binder *b, symbol *written, source_place place);
void read_pictures(binder *b);

// resolving.c: what an option makes of a name, or of a declaration with these arguments.
ergo_value resolve_name(binder *b, const book_option *option, const book_name *name,
                        source_place place);
ergo_value resolve_call(binder *b, global *declared, const value *arguments, source_place place,
                        tree_node *passed);
void refuse_for_option(binder *b, const book_option *option, source_place place, const char *given);
void refuse_word(binder *b, const book_option *option, const symbol *name, source_place place);

// options.c. Fills in the draft's value at `place`.
void lower_option(binder *b, order_draft *draft, int place, const book_option *option,
                  const syntax *s);

// commands.c
void lower_hosts_command(binder *b, const ergo_command *command, const syntax *s);
void lower_opening(binder *b, const syntax *declaration, const syntax **first);

// statements.c
bool lower_own_statement(lowering *l, const syntax *s);
int own_events(lowering *l, const syntax *on);
void offer_own_words(lowering *l, text_nearest *nearest, bool of_declarations);

// routines.c
void lower_routines(binder *b);
void survey_routines(binder *b);
void check_unused(binder *b);
