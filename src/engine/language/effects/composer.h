// What the files that compile effects share. Names, functions and arithmetic are those of patterns:
// the lowering folds each value, and it must come out as a constant.
#pragma once

#include "language/effects/effect_file.h"
#include "language/spell/lowering/lowering.h"

enum {
    MOST_STOPS = 16,
    MOST_EFFECT_TICKS = 1 << 24,
    EASING_STEPS = 240,
};

// A colour of an effect. `tint` is how much of the particle's own is added.
typedef struct {
    double red, green, blue, tint;
    double alpha;
} light;

typedef struct easing {
    const symbol *name;
    double values[EASING_STEPS + 1];
    const struct easing *next;
} easing;

// The lines of options that are in force, the latest first.
typedef struct option_line {
    const syntax *first;
    const struct option_line *earlier;
} option_line;

// A sub-effect, until every effect has its emits.
typedef struct effect_link {
    int effect, emit;
    size_t offset; // of its word in particle_kind
    const syntax *named;
    struct effect_link *next;
    const compiled_effect *child;
} effect_link;

typedef struct {
    lowering lowering; // first, so that its walks can find the rest
    effect_file *file;
    int emit_room;
    light *lights; // colours beyond the named ones
    int light_count;
    const easing *easings;
    effect_link *links;
    bool is_in_pattern; // the file's main is one

    compiled_effect *effect; // the one being compiled
    double now;
    bool in_loop, has_looped;
    const option_line *options;
    int calls, ribbons;
} composer;

#define FAULT(c, s, ...) refuse((c)->lowering.reading, (s)->place, __VA_ARGS__)

// numbers.c. Each gives something within the limits, also after a fault.
typedef struct {
    const char *what;
    double low, high;
} limits;

bool is_call_of(const syntax *s, const char *name);
value constant_of(composer *c, const syntax *s);
double number_within(composer *c, const syntax *s, limits allowed);
float_range range_within(composer *c, const syntax *s, limits allowed);
vec2 point_within(composer *c, const syntax *s, limits allowed);

// Returns its place among `words`, which end with NULL; 0 after a fault.
int word_among(composer *c, const syntax *s, const char *what, const char *const *words);

// Fills `arguments` with up to `most`, and NULL after them. Returns whether there are enough.
bool arguments_of(composer *c, const syntax *call, int least, int most, const char *usage,
                  const syntax **arguments);

// lights.c
value walk_effect_value(lowering *l, const syntax *s);
light light_of(composer *c, const syntax *s);

// curves.c
typedef struct {
    const syntax *value;
    double at;
    const easing *eased; // on the way to it
} curve_stop;

typedef struct {
    curve_stop stops[MOST_STOPS];
    int count;
} curve;

curve curve_of(composer *c, const syntax *s);

// Where a sample lies: it is this far from the stop before `*stop` to that one.
double curve_share(const curve *along, uint sample, int *stop);

// Each particle draws from `range`, and that is multiplied by a sample.
typedef struct {
    float_range range;
    double samples[STAGES];
} number_curve;

number_curve number_curve_of(composer *c, const syntax *s, limits allowed);
number_curve level_curve(float number);

// options.c
typedef enum {
    CURVE_SPEED,
    CURVE_SIZE,
    CURVE_OPACITY,
    CURVE_SPIN,
    CURVE_HEAT,
    CURVE_PURITY,
    CURVE_ATTRACTION,
    CURVE_TURBULENCE,
    CURVES,
} curve_id;

// The options that are not simply a member of the tables.
typedef enum {
    SAID_FROM,
    SAID_ANGLE,
    SAID_OUTWARD,
    SAID_EVEN,
    SAID_OVER,
    SAID_COLOUR,
    SAID_TINT,
    SAID_OPACITY,
    SAID_DRAG,
    SAID_GRAVITY,
    SAID_ATTRACTOR,
    SAID_SWAY_PERIOD,
    SAID_EDGES,
    SAID_WALLS,
    SAID_LOOK,
    SAID_BLEND,
    SAID_LAYER,
    SAID_STRETCH,
    SAID_ROTATION,
    SAID_THINGS,
} said_id;

typedef struct {
    particle_source source;
    particle_kind kind;
    number_curve curves[CURVES];
    int look_picture, shape_picture;
    const syntax *said[SAID_THINGS]; // their values, or NULL
} emit_draft;

// Those of the statement, and then of the lines in force.
void gather_options(composer *c, emit_draft *draft, const syntax *first);
void check_option_names(composer *c, const syntax *first);

// shapes.c
void compose_shape(composer *c, const syntax *s, emit_draft *draft);

// sprites.c. The first returns the picture's number in the file, from 1.
int note_picture(composer *c, const syntax *s, int columns, int rows);
void compose_sprite_look(composer *c, const syntax *s, emit_draft *draft);

// looks.c. Finishes the colours and the drawing, and samples the stages.
void compose_looks(composer *c, emit_draft *draft, particle_stage stages[STAGES]);

// emits.c
void compose_emit(composer *c, const syntax *command);

// timeline.c. Runs the declaration of `c->effect`.
void compose_effect(composer *c, const syntax *declaration);
