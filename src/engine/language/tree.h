// A pattern after reading and checking: what the compiler works from, whichever language it was in.
//
// References are resolved, so the tree is a graph and may have cycles. Every value is one number:
// a reader has split points in two and expanded functions, and expressions may share their parts.
// BulletML's oddities of structure are already applied: commands after a repeat's action are in its
// body, and a bullet's actions are in the order they run. Everything lives until tree_free.
#pragma once

#include "language/source.h"
#include "language/styles.h"

#include <stdbool.h>
#include <stddef.h>

#define TREE_NAMESPACE "urn:ergosphere:bulletml"

enum {
    TREE_MAX_BYTES = 4 << 20,
    TREE_MAX_PARAMETERS = 9,
    TREE_MAX_EXPRESSION_DEPTH = 64,
    TREE_MAX_SETTINGS = 16,
    TREE_MAX_SIGNALS = 32,
    TREE_MAX_VARIABLES = 256,    // in scope at once
    TREE_FIXED_EXPRESSIONS = 16, // in a node: its count, its values, its volley and its place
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
    EXPR_REMAINDER, // with the sign of the left
    EXPR_VARIABLE,  // `parameter` is the `variable` of a NODE_VARIABLE or a NODE_FOR in scope
    EXPR_SETTING,   // `parameter` is its place in the tree's settings
    EXPR_SENSE,     // `parameter` is a tree_sense
    EXPR_SIGNAL,    // whether it is seen. `parameter` is its place in the tree's signals
    EXPR_EVENT,     // `parameter` has tree_event bits. Only as the value of a NODE_HANDLER
    EXPR_ELEMENT,   // of `list`, at floor(left), which wraps round in both directions
    EXPR_ABS,
    EXPR_FLOOR,
    EXPR_SQRT,  // 0 for a negative number
    EXPR_ATAN2, // of the point (right, left), in degrees from -180 to 180; 0 for (0, 0)
    EXPR_MIN,
    EXPR_MAX,
    // These give 1 or 0, and take anything but 0 as true. They evaluate both sides, left first.
    EXPR_LESS,
    EXPR_LESS_OR_EQUAL,
    EXPR_GREATER,
    EXPR_GREATER_OR_EQUAL,
    EXPR_EQUAL,
    EXPR_UNEQUAL,
    EXPR_AND,
    EXPR_OR,
    EXPR_NOT,
    EXPR_READING, // a host's, in a book. `parameter` is twice its number, and 1 more for a y
    EXPR_CHOOSE,  // `left` if `condition` is true, or else `right`. All three may be evaluated
} tree_operator;

// What a script can read about its body and the world. Angles are in degrees clockwise from the
// right, between -180 and 180.
typedef enum {
    SENSE_X,
    SENSE_Y,
    SENSE_ANGLE,
    SENSE_SPEED,
    SENSE_AGE, // 0 in the tick in which the body first runs
    SENSE_AIM,
    SENSE_TARGET_X, // the body's own position when there is no target
    SENSE_TARGET_Y,
    SENSE_HAS_TARGET, // 1 or 0
    SENSE_TARGET_VELOCITY_X,
    SENSE_TARGET_VELOCITY_Y,
    SENSE_EMITTER_X,
    SENSE_EMITTER_Y,
    SENSE_FIELD_WIDTH,
    SENSE_FIELD_HEIGHT,
    SENSE_CORNER_X, // of the field, which may scroll
    SENSE_CORNER_Y,
    SENSE_SHOT_ANGLE, // that of the fire in whose place, attributes or volley it is read
    SENSE_DRIFT_X,    // the part of its velocity that is not its speed along its angle
    SENSE_DRIFT_Y,
    SENSE_WORLD_X, // SENSE_X and SENSE_Y are measured from the anchor of an attached bullet
    SENSE_WORLD_Y,
    SENSE_SCALE,
    SENSE_OPACITY,
    SENSE_LASER_LENGTH,
    SENSE_LASER_WIDTH,
    SENSE_STYLE,
    SENSE_COLOUR,
    SENSE_COUNT,
} tree_sense;

// What can befall a bullet: an edge of the field, one of the host's walls, a bounce or a graze.
typedef enum {
    TREE_LEFT = 1,
    TREE_RIGHT = 2,
    TREE_TOP = 4,
    TREE_BOTTOM = 8,
    TREE_SOLID = 16,
    TREE_BOUNCE = 32,
    TREE_GRAZE = 64,
} tree_event;

typedef struct {
    int index;  // dense from 0, for side tables
    int length; // at least 1
    const double *numbers;
} tree_list;

typedef struct tree_expr {
    tree_operator op;
    int parameter;                        // EXPR_PARAMETER: 0 for $1
    int line;                             // EXPR_PARAMETER
    double number;                        // EXPR_NUMBER: finite
    const struct tree_expr *left, *right; // unary operators have only `left`
    const struct tree_expr *condition;    // EXPR_CHOOSE
    const tree_list *list;                // EXPR_ELEMENT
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
    SHOT_SCALE,
    SHOT_OPACITY,
    SHOT_COUNT,
} tree_shot_attribute;

// The ergo: attributes of <fire> and <bullet> that are constants.
typedef enum {
    TRAIT_STYLE, // an ergo_style number
    TRAIT_TAG,
    TRAIT_DAMAGE,
    TRAIT_MIN_SPEED,
    TRAIT_MAX_SPEED,
    TRAIT_DRAG,
    TRAIT_SPIN,
    TRAIT_HOMING,
    TRAIT_BOUNCES,
    TRAIT_GRAVITY,
    TRAIT_WALLS, // an ergo_wall_response number
    TRAIT_WALL_BOUNCES,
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
    int outfit; // its place among the tree's, from 1; or 0
} tree_extras;

// When a bullet starts an effect.
typedef enum {
    WORN_AT_BIRTH,
    WORN_AS_TRAIL,
    WORN_AT_GRAZE,
    WORN_AT_HIT,
    WORN_AT_CANCEL,
    WORN_COUNT,
} tree_occasion;

enum {
    TREE_MAX_OUTFITS = 64
};

// The effects that one kind of bullet wears.
typedef struct {
    const char *names[WORN_COUNT]; // NULL when absent
    source_place places[WORN_COUNT];
} tree_outfit;

// The ergo: attributes of <fire> that make it a volley; NULL when absent. A fire has a ring or a
// fan, never both; a fan has a spread and a stack has a speed step.
typedef struct {
    const tree_expr *ring, *fan, *spread, *stack, *speed_step;
} tree_volley;

// Where a fire's bullets are born. Each part is evaluated once for a volley, and NULL when absent.
typedef struct {
    const tree_expr *x, *y;  // both or neither
    bool is_absolute;        // or else they are measured from the shooter
    bool is_turned;          // as a py:offset is, by the shot's direction
    const tree_expr *radius; // further along each bullet's own direction
} tree_place;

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
    NODE_VARIABLE,         // variable, value: it is in scope for the siblings that follow
    NODE_ASSIGN,           // variable, value. Never a NODE_FOR's
    NODE_IF,               // value; children: a NODE_ACTION for true, and perhaps one for false
    NODE_FOR,              // count, perhaps of no turns; variable: the turn, from 0; children
    NODE_LOOP,             // children, again and again
    NODE_BREAK,            // leaves the innermost NODE_FOR or NODE_LOOP
    NODE_CONTINUE,         // starts its next turn
    NODE_RETURN,           // leaves the action or the bullet that a reference led to
    NODE_END,              // ends the script, however deep in calls it is
    NODE_TOGETHER,         // children: a NODE_ACTION for each branch. Only in an emitter
    NODE_AWAIT,            // children, and then value, in each tick until that is true
    NODE_SIGNAL,           // value: an EXPR_SIGNAL, which it raises for the emitter's family
    NODE_SIGNAL_ALL,       // the same for the world
    NODE_HANDLED, // ends a script. children: each NODE_HANDLER, and the rest as a NODE_ACTION
    NODE_HANDLER, // value: an EXPR_SIGNAL, an EXPR_EVENT, or NULL for every tick; children
    NODE_CHANGE,  // quantity, goals; for an ease, count: its term, and curve
    NODE_ATTACH,  // to_parent
    NODE_DETACH,  //
    NODE_FOLLOW,  // goals; children: what works them out. All of it is evaluated again in each tick
    NODE_GIVE,    // value: the next number of the order that follows. Only in a book's routines
    NODE_ORDER,   // value: its last number; variable: its place among the book's orders
} tree_kind;

typedef struct tree_node {
    tree_kind kind;
    int line;
    source_place where; // of a .spell statement; otherwise it has no file
    int index;          // dense from 0 in document order, for side tables
    const char *label;  // or NULL
    const tree_expr *count, *value;
    int variable; // below TREE_MAX_VARIABLES; a number is used again once it is out of scope
    tree_value direction, speed, horizontal, vertical;
    const tree_extras *extras; // or NULL
    tree_volley volley;
    tree_place place;
    // A number, or the parts of a point that change. An angle of VALUE_SEQUENCE turns by that much.
    tree_value goals[2];
    unsigned quantity, curve; // as in shaders/shared/quantity.h
    style_set styles;         // that a change may give, as bits
    bool to_parent;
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

// A number that the host can set by name.
typedef struct {
    const char *name;
    const tree_expr *preset; // of constants, the rank and earlier settings
    bool has_range;
    double low, high;
} tree_setting;

typedef struct tree {
    bool horizontal;
    bool is_hosted;    // its tops are a book's routines, and its settings the book's variables
    bool attaches;     // it has a NODE_ATTACH
    bool has_handlers; // in its emitter, which then has one top, and nothing may call that
    int node_count, list_count;
    int setting_count;
    tree_setting settings[TREE_MAX_SETTINGS];
    int signal_count;
    const char *signals[TREE_MAX_SIGNALS];
    int outfit_count;
    const tree_outfit *outfits[TREE_MAX_OUTFITS];
    int top_count;
    const tree_node **tops;   // the emitter's threads, in document order
    const tree_node *adopted; // the bullet whose script is for those that a host hands over
    struct tree_storage *storage;
} tree;

void tree_free(tree *document);
