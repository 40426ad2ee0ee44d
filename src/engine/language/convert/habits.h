// What running a node can do to its thread, following references but not the bullets that it fires.
#pragma once

#include "language/convert/formulas.h"

// BulletML remembers a thread's last direction and last speed, for a `sequence` to go on from.
typedef enum {
    OF_DIRECTION,
    OF_SPEED,
    SEQUENCES
} sequence_kind;

// Flags for what it may do, or must.
enum {
    WAITS = 1 << 0,
    ENDS_WAITING = 1 << 1,
    NEVER_RETURNS = 1 << 2,
    FIRES = 1 << 3,
    FIRES_AT_ONCE = 1 << 4, // before it surely waits
    ENDS_VANISHED = 1 << 5, // with no sure wait since
    TURNS = 1 << 6,
    CHANGES_SPEED = 1 << 7,
    READS_COURSE = 1 << 8,
    DRIFTS = 1 << 9, // by an <accel>
    STEERS = TURNS | CHANGES_SPEED | DRIFTS,
};

// The same, for a sequence.
enum {
    TOUCHES = 1 << 0,
    RESETS = 1 << 1,
    CONTINUES = 1 << 2,       // from the value that it found
    CONTINUES_LATER = 1 << 3, // and does so after a wait
    WANDERS = 1 << 4,         // by a step that is not the same each time
};

typedef struct {
    unsigned may, must;
} certainty;

typedef struct {
    certainty does, sequences[SEQUENCES];
    unsigned uses; // a bit for each of its meanings
} habits;

habits habits_then(habits first, habits second);
habits habits_either(habits a, habits b);

// Fills `all`, by index. A bullet's are those of its script, but `uses` covers its options too.
void habits_find(workshop *w, const tree_node *const nodes[], int count, habits all[]);

unsigned meanings_used(const tree_expr *expr);
unsigned meanings_used_by(const tree_node *node); // not by its children
const tree_node *resolved_node(const tree_node *node);
tree_value sequence_value(const tree_node *node, sequence_kind kind);
