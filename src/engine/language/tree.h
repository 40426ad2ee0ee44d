// A BulletML document after reading and checking: what the compiler works from.
//
// References are resolved, so the tree is a graph and may have cycles. The reference player's
// oddities of structure are already applied: commands after a repeat's action are in its body, and
// a bullet's actions are in the order they run. Everything lives until tree_free.
#pragma once

#include <ergo/error.h>

#include <stdbool.h>
#include <stddef.h>

#define TREE_NAMESPACE "urn:ergosphere:bulletml"

enum {
    TREE_MAX_BYTES = 4 << 20,
    TREE_MAX_PARAMETERS = 9,
    TREE_MAX_EXPRESSION_DEPTH = 64,
    TREE_FIXED_EXPRESSIONS = 10, // in a node: its count, its four values and its volley
};

typedef enum {
    EXPR_NUMBER,
    EXPR_RANK,
    EXPR_RAND,
    EXPR_PARAMETER,
    EXPR_LOOP_INDEX,
    EXPR_NEGATE,
    EXPR_SIN, // of degrees
    EXPR_COS,
    EXPR_ADD,
    EXPR_SUBTRACT,
    EXPR_MULTIPLY,
    EXPR_DIVIDE,
    EXPR_REMAINDER,
} tree_operator;

typedef struct tree_expr {
    tree_operator op;
    int parameter;                        // EXPR_PARAMETER: 0 for $1
    int line;                             // EXPR_PARAMETER
    double number;                        // EXPR_NUMBER: finite
    const struct tree_expr *left, *right; // unary operators have only `left`
} tree_expr;

typedef enum {
    VALUE_AIM,
    VALUE_ABSOLUTE,
    VALUE_RELATIVE,
    VALUE_SEQUENCE,
} tree_value_type;

// A <direction>, <speed>, <horizontal> or <vertical>, with its default type filled in.
typedef struct {
    tree_value_type type;
    const tree_expr *expr; // NULL when the element is absent
} tree_value;

// The ergo: attributes of <fire> and <bullet> that are evaluated at each shot.
typedef enum {
    SHOT_COLOUR, // a colour's name is read as its ergo_colour number
    SHOT_DELAY,
    SHOT_LIFETIME,
    SHOT_TURN_RATE,
    SHOT_SPEED_RATE,
    SHOT_ACCEL_X,
    SHOT_ACCEL_Y,
    SHOT_COUNT,
} tree_shot_attribute;

// The ergo: attributes of <fire> and <bullet> that are constants.
typedef enum {
    TRAIT_STYLE, // an ergo_style number
    TRAIT_TAG,
    TRAIT_MIN_SPEED,
    TRAIT_MAX_SPEED,
    TRAIT_DRAG,
    TRAIT_SPIN,
    TRAIT_HOMING,
    TRAIT_BOUNCES,
    TRAIT_GRAVITY,
    TRAIT_LASER, // an ergo_laser_kind number
    TRAIT_LASER_LENGTH,
    TRAIT_LASER_WIDTH,
    TRAIT_LASER_WARNING,
    TRAIT_COUNT,
} tree_trait;

typedef struct {
    const tree_expr *shot[SHOT_COUNT]; // NULL when absent
    bool has_trait[TRAIT_COUNT];
    double trait[TRAIT_COUNT];
} tree_extras;

// The ergo: attributes of <fire> that make it a volley; NULL when absent. A fire has a ring or a
// fan, never both; a fan has a spread and a stack has a speed step.
typedef struct {
    const tree_expr *ring, *fan, *spread, *stack, *speed_step;
} tree_volley;

typedef enum {
    NODE_ACTION,           // children: commands
    NODE_REPEAT,           // count: times; children: the commands of one turn
    NODE_FIRE,             // direction, speed, extras, volley; one child: a bullet or a reference
    NODE_BULLET,           // direction, speed, extras; children: actions, then references to them
    NODE_REFERENCE,        // target: an action, a fire or a bullet; parameters
    NODE_WAIT,             // count
    NODE_VANISH,           //
    NODE_CHANGE_DIRECTION, // direction, count: term
    NODE_CHANGE_SPEED,     // speed, count: term
    NODE_ACCEL,            // horizontal, vertical (as written in the file), count: term
} tree_kind;

typedef struct tree_node {
    tree_kind kind;
    int line;
    int index;         // dense from 0 in document order, for side tables
    const char *label; // or NULL
    const tree_expr *count;
    tree_value direction, speed, horizontal, vertical;
    const tree_extras *extras; // or NULL
    tree_volley volley;
    const struct tree_node *target;
    int parameter_count;
    const tree_expr *parameters[TREE_MAX_PARAMETERS];
    const struct tree_node *first_child, *next_sibling;
} tree_node;

typedef struct {
    const tree_expr *all[TREE_FIXED_EXPRESSIONS + SHOT_COUNT + TREE_MAX_PARAMETERS];
    int count;
} tree_expressions;

// Those of the node itself, without its children's. Any may be NULL.
tree_expressions tree_expressions_of(const tree_node *node);

typedef struct tree {
    bool horizontal;
    int node_count;
    int top_count;
    const tree_node **tops; // the emitter's threads, in document order
    struct tree_storage *storage;
} tree;

void tree_free(tree *document);
