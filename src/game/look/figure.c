#include "look/figure.h"

#include "basics/floats.h"
#include "look/strokes.h"

enum {
    MAX_NESTING = 4
};

static vec along(const placing *at, vec local) {
    return xy_step(xy_scale(at->x, local.x), at->y, local.y);
}

static placing turned(placing at, float turns) {
    if (turns == 0)
        return at;
    vec way = vec_polar(turns - floorf(turns), 1);
    return (placing){at.origin, along(&at, way), along(&at, vec_across(way))};
}

static placing own_place(const mark *m, placing at, float ticks) {
    bool sways = m->pulse != 0 || m->flap != 0 || m->swing_turns != 0;
    float beat = sways ? sine_of(ticks / m->period_ticks) : 0;
    float scale = m->scale * (1 + m->pulse * beat);
    at.origin = placing_point(&at, m->at);
    at = turned(at, m->turns + m->spin_turns * ticks + m->swing_turns * beat);
    return (placing){at.origin, xy_scale(at.x, scale * m->stretch.x),
                     xy_scale(at.y, scale * m->stretch.y * (1 + m->flap * beat))};
}

static dress part_dress(const mark *m, dress with) {
    with.pale = (m->colour || m->shift ? 0 : with.pale) + m->pale;
    with.colour = mark_hue(m, with.colour);
    with.layer = m->over ? with.over_layer : with.layer;
    with.gain *= m->light;
    with.opacity *= m->opacity;
    with.width *= m->width;
    with.glow *= m->glow;
    return with;
}

// A PNG that stands for a whole look.
static mark lone_picture(named path) {
    return (mark){MARK_PICTURE, path,      .light = 1,   .opacity = 1,
                  .glow = 1,    .rows = 1, .columns = 1, .over = false};
}

static void paint_drawing(painter *p, drawing *d, const wearer *body, const placing *at,
                          const dress *with, int depth);

static void paint_copy(painter *p, const drawing *d, const mark *m, const wearer *body,
                       const placing *at, const dress *with, int depth) {
    placing own = own_place(m, *at, with->ticks);
    if (m->kind != MARK_PART) {
        paint_stroke(p, d->source, m, &own, with);
        return;
    }
    dress part = part_dress(m, *with);
    drawing *inner = wardrobe_look(p->art, d->source, m->what);
    mark picture = lone_picture(m->what);
    if (inner && depth < MAX_NESTING)
        paint_drawing(p, inner, body, &own, &part, depth + 1);
    else if (m->what.kind == ERGO_PATH)
        paint_stroke(p, d->source, &picture, &own, &part);
}

static void paint_marks(painter *p, const drawing *d, const mark *marks, int count,
                        const wearer *body, const placing *at, const dress *with, int depth) {
    for (const mark *m = marks; m < marks + count; m++)
        for (int side = 0; side <= m->mirror; side++) {
            placing half = {at->origin, at->x, xy_scale(at->y, side ? -1 : 1)};
            for (int copy = 0; copy < m->copies && paint_spend(p); copy++) {
                placing spoke =
                    turned(half, (float)copy / (float)m->copies + m->orbit_turns * with->ticks);
                paint_copy(p, d, m, body, &spoke, with, depth);
            }
        }
}

// Past the frame's share of runs, and after a failure, a look stands as it was first recorded.
static void paint_drawing(painter *p, drawing *d, const wearer *body, const placing *at,
                          const dress *with, int depth) {
    if (d->is_live && p->runs < MAX_LOOK_RUNS) {
        mark marks[MAX_MARKS];
        int count = 0;
        p->runs++;
        d->is_live = drawing_run(d, body, wardrobe_is_own(p->art, d) ? p->variables : NULL, marks,
                                 &count, &(ergo_error){0}) == ERGO_OK;
        paint_marks(p, d, marks, count, body, at, with, depth);
    } else {
        paint_marks(p, d, d->marks, d->count, body, at, with, depth);
    }
}

static float facing_of(const figure *f, faces way) {
    switch (way) {
    case FACES_FACING: return f->body.facing_turns;
    case FACES_TRAVEL: return f->travel_turns;
    case FACES_HEADING: return f->heading_turns;
    case FACES_PLAYER: return f->body.gaze_turns;
    case FACES_DOWN: return 0.25f;
    case FACES_RIGHT: break;
    }
    return 0;
}

void paint_figure_of(painter *p, const sketchbook *asker, const figure *f) {
    drawing *d = wardrobe_look(p->art, asker, f->look);
    float turns = f->turns + facing_of(f, d ? (faces)d->head.faces : FACES_RIGHT);
    placing at = turned((placing){f->body.position, {f->size, 0}, {0, f->size}}, turns);
    wearer body = f->body;
    body.gaze_turns -= turns;
    mark picture = lone_picture(f->look);
    if (d)
        paint_drawing(p, d, &body, &at, &f->with, 1);
    else if (f->look.kind == ERGO_PATH)
        paint_stroke(p, NULL, &picture, &at, &f->with);
}

void paint_figure(painter *p, const figure *f) {
    paint_figure_of(p, NULL, f);
}
