#include "look/strokes.h"

#include "basics/floats.h"

enum {
    MOST_CORNERS = 128,
    ROUND_PIECES = 36,
};

// A fill is dark glass, which its colour lights from the rim inward. Near 1 it is a lamp.
static const float fill_gain = 0.24f, lamp_gain = 0.5f, middle_dimming = 0.95f;
static const ergo_rgba night = {0.001f, 0.001f, 0.005f, 1};
static const float picture_glint = 2.5f;

vec placing_point(const placing *at, vec local) {
    return xy_step(xy_step(at->origin, at->x, local.x), at->y, local.y);
}

ergo_colour mark_hue(const mark *m, ergo_colour usual) {
    ergo_colour colour = m->colour ? m->colour : usual;
    colour = colour > 0 ? (colour - 1) % ERGO_COLOURS + 1 : ERGO_COLOUR_WHITE;
    if (m->shift == 0)
        return colour;
    int wheel = ERGO_COLOUR_PINK, from = colour == ERGO_COLOUR_WHITE ? ERGO_COLOUR_CYAN : colour;
    return (from - 1 + m->shift + wheel) % wheel + 1;
}

static ink ink_of(const mark *m, const dress *with, float gain) {
    float pale = glm_min((m->colour || m->shift ? 0 : with->pale) + m->pale + with->glint, 1);
    gain *= with->gain * m->light;
    ergo_rgba colour = paint_mix(paint_colour(mark_hue(m, with->colour), gain),
                                 paint_colour(ERGO_COLOUR_WHITE, gain), pale);
    return (ink){m->over ? with->over_layer : with->layer,
                 paint_faded(colour, with->opacity * m->opacity), with->width * m->width,
                 with->glow * m->glow};
}

static ink fill_of(const mark *m, const dress *with) {
    ink glass = ink_of(m, with, fill_gain * m->fill * m->fill + lamp_gain * powf(m->fill, 8));
    glass.colour = (ergo_rgba){glass.colour.r + night.r, glass.colour.g + night.g,
                               glass.colour.b + night.b, glass.colour.a};
    glass.width = glass.glow = 0;
    return glass;
}

static bool is_filled(const mark *m, const dress *with) {
    return m->fill > 0 && !with->no_fill;
}

static void trace(painter *p, ink with, const placing *at, const vec *points, int count,
                  bool closed) {
    vec from = placing_point(at, points[closed ? count - 1 : 0]);
    for (int i = !closed; with.width > 0 && i < count; i++) {
        vec to = placing_point(at, points[i]);
        paint_line(p, with, from, to);
        from = to;
    }
}

static void paint_contour(painter *p, const mark *m, const contour *c, const placing *at,
                          const dress *with) {
    if (!c || c->count == 0)
        return;
    if (is_filled(m, with)) {
        float nearest = 1e9f, furthest = 1e-6f;
        for (int i = 0; i < c->count; i++) {
            nearest = glm_min(nearest, xy_length(c->points[i]));
            furthest = glm_max(furthest, xy_length(c->points[i]));
        }
        ink glass = fill_of(m, with);
        float span = glm_max(furthest - nearest, 0.3f * furthest);
        for (int i = 0; i < c->triangle_count; i++) {
            ergo_triangle t = {glass.layer, .colour = glass.colour};
            for (int corner = 0; corner < 3; corner++) {
                vec point = c->points[c->triangles[i][corner]];
                t.corners[corner] = placing_point(at, point);
                t.dimming[corner] =
                    middle_dimming * glm_clamp_zo((furthest - xy_length(point)) / span);
            }
            paint_triangle(p, &t);
        }
    }
    // Two halves that meet on the axis are one shape, with no line between them.
    bool is_half = m->mirror && c->points[0].y == 0 && c->points[c->count - 1].y == 0;
    trace(p, ink_of(m, with, 1), at, c->points, c->count,
          m->closed || (m->kind == MARK_SHAPE && !is_half));
}

static void paint_fan(painter *p, ink glass, const placing *at, const vec *points, int count,
                      bool closed) {
    for (int i = !closed; i < count; i++)
        paint_triangle(
            p, &(ergo_triangle){glass.layer,
                                {at->origin, placing_point(at, points[(i + count - 1) % count]),
                                 placing_point(at, points[i])},
                                glass.colour,
                                {middle_dimming}});
}

static void spread(vec *points, int count, float radius, float from_turns, float step_turns) {
    vec point = vec_polar(from_turns, radius), step = vec_polar(step_turns, 1);
    for (int i = 0; i < count; i++, point = xy_rotate(point, step))
        points[i] = point;
}

static void paint_regular(painter *p, const mark *m, const placing *at, const dress *with) {
    int corners = m->count, step = m->step % corners;
    step = 2 * step > corners ? corners - step : step;
    vec points[MOST_CORNERS] = {0};
    spread(points, 2 * corners, m->radius, 0, 0.5f / (float)corners);
    // Between two corners, the outline comes in as far as where their sides cross.
    float half_turn = 0.5f / (float)corners;
    float notch =
        vec_polar(half_turn * (float)step, 1).x / vec_polar(half_turn * (float)(step - 1), 1).x;
    for (int i = 1; i < 2 * corners; i += 2)
        points[i] = xy_scale(points[i], notch);
    if (is_filled(m, with))
        paint_fan(p, fill_of(m, with), at, points, 2 * corners, true);
    ink line = ink_of(m, with, 1);
    for (int i = 0; line.width > 0 && i < 2 * corners; i += 2)
        paint_line(p, line, placing_point(at, points[i]),
                   placing_point(at, points[(i + 2 * step) % (2 * corners)]));
}

static void paint_curve(painter *p, const mark *m, const placing *at, const dress *with,
                        float sweep_turns) {
    vec points[ROUND_PIECES + 1] = {0};
    int pieces = (int)glm_clamp(ceilf(fabsf(sweep_turns) * ROUND_PIECES), 1, ROUND_PIECES);
    spread(points, pieces + 1, m->radius, m->start_turns, sweep_turns / (float)pieces);
    if (is_filled(m, with))
        paint_fan(p, fill_of(m, with), at, points, pieces + 1, false);
    trace(p, ink_of(m, with, 1), at, points, pieces + 1, false);
}

static void paint_round(painter *p, const mark *m, const placing *at, const dress *with) {
    float across = xy_length(at->x), down = xy_length(at->y);
    if (fabsf(across - down) > 0.01f * across) {
        paint_curve(p, m, at, with, 1);
        return;
    }
    ink line = ink_of(m, with, 1), glass = fill_of(m, with);
    // A lamp has no outline to carry its glow.
    glass.glow = line.width > 0 ? 0 : line.glow;
    if (is_filled(m, with) || line.width == 0)
        paint_disc(p, glass, at->origin, m->radius * across);
    if (line.width > 0)
        paint_circle(p, line, at->origin, m->radius * across);
}

static void paint_stand_in(painter *p, const mark *m, const placing *at, const dress *with) {
    mark plain = *m;
    plain.count = 6;
    plain.step = 1;
    plain.radius = plain.width = 1;
    plain.fill = 0.3f;
    paint_regular(p, &plain, at, with);
}

static void paint_picture(painter *p, const mark *m, const placing *at, const dress *with) {
    picture_sheet art = wardrobe_picture(p->art, (picture_cut){m->what.index, 1, 1, m->nearest});
    int width = (int)art.size.x / m->columns, height = (int)art.size.y / m->rows;
    if (width == 0 || height == 0) {
        paint_stand_in(p, m, at, with);
        return;
    }
    int played = m->frame_ticks > 0 ? (int)glm_clamp(with->ticks / m->frame_ticks, 0, 1e9f) : 0;
    int frame = (m->frame + played) % (m->columns * m->rows);
    float unit =
        m->size > 0 ? m->size / (float)(width > height ? width : height) : 1 / with->radius;
    ergo_colour hue = m->colour || m->shift ? mark_hue(m, with->colour) : ERGO_COLOUR_WHITE;
    ergo_rgba tint = paint_colour(hue, m->light * (1 + picture_glint * with->glint));
    ergo_sprite sprite = {
        .layer = m->over ? with->over_layer : with->layer,
        .sheet = art.sheet,
        .position = at->origin,
        .size = {(float)width * unit * xy_length(at->x), (float)height * unit * xy_length(at->y)},
        .angle_turns = vec_turns(at->x),
        .tint = paint_faded(tint, with->opacity * m->opacity),
        .additive = m->additive,
        .source = {frame % m->columns * width, frame / m->columns * height, width, height},
        .scale = {1, at->x.x * at->y.y < at->x.y * at->y.x ? -1 : 1},
    };
    if (sprite.size.x > 0)
        paint_sprite(p, &sprite);
}

void paint_stroke(painter *p, sketchbook *source, const mark *m, const placing *at,
                  const dress *with) {
    switch (m->kind) {
    case MARK_OUTLINE:
    case MARK_SHAPE: paint_contour(p, m, sketchbook_contour(source, m->what), at, with); break;
    case MARK_LINE: trace(p, ink_of(m, with, 1), at, (vec[]){m->from, m->to}, 2, false); break;
    case MARK_POLYGON: paint_regular(p, m, at, with); break;
    case MARK_CIRCLE: paint_round(p, m, at, with); break;
    case MARK_ARC: paint_curve(p, m, at, with, glm_clamp(m->sweep_turns, -1, 1)); break;
    case MARK_PICTURE: paint_picture(p, m, at, with); break;
    default: break;
    }
}
