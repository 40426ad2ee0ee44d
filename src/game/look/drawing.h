// A drawing is a `look` or a `backdrop` of a book, as the marks that its script makes. Each is run
// once when the book is opened. That is all for a constant one; any other is run again for each
// body that wears it, in each frame.
#pragma once

#include "rules/words/looks.h"

enum {
    MAX_MARKS = 256,       // of a drawing
    MAX_SHAPE_POINTS = 64, // cutting one into triangles is cubic in them
};

// The body that a look is drawn on, as its script reads it.
typedef struct {
    vec position, player;
    float age_ticks;
    float health, health_share, boss_phase, awake, menace, facing_turns, gaze_turns;
} wearer;

// A list of points, and the triangles that fill it.
typedef struct {
    vec *points;
    int count;
    int triangle_count;
    uint8_t triangles[MAX_SHAPE_POINTS - 2][3];
} contour;

typedef struct sketchbook sketchbook;

typedef struct {
    sketchbook *source; // NULL for a routine that is no drawing
    int routine;
    bool is_live;
    mark head; // its own options, from which each of its marks starts
    mark *marks;
    int count;
} drawing;

struct sketchbook {
    const ergo_book *book;
    vec field_size;
    ergo_variables variables;
    drawing *drawings;  // one for each routine
    contour **contours; // one for each list, once it has been used
};

// Call sketchbook_close in any case.
ergo_code sketchbook_open(sketchbook *s, const ergo_book *book, vec field_size, ergo_error *error);
void sketchbook_close(sketchbook *s);

// Or NULL.
drawing *sketchbook_find(const sketchbook *s, const char *name, size_t length);

// Runs its script, with the book's variables as they stand in play, or else as they start. `marks`
// has room for MAX_MARKS.
ergo_code drawing_run(drawing *d, const wearer *body, const ergo_variables *variables, mark *marks,
                      int *count, ergo_error *error);

// Runs the first tick of a routine, apart from any game. The scene needs only `obey` for a hook.
ergo_code rehearse(ergo_scene scene, int routine, ergo_error *error);

// NULL unless `list` is one.
const contour *sketchbook_contour(sketchbook *s, named list);
