#include "look/paint.h"

#include "basics/floats.h"
#include "look/any_text.h"

static const float arc_pieces_a_turn = 40;

static const ergo_rgba hues[ERGO_COLOURS] = {
    {1, 0.05f, 0.04f, 1}, {1, 0.27f, 0.02f, 1}, {1, 0.75f, 0.04f, 1}, {0.45f, 1, 0.03f, 1},
    {0.04f, 1, 0.12f, 1}, {0.02f, 1, 0.55f, 1}, {0.04f, 0.65f, 1, 1}, {0.07f, 0.2f, 1, 1},
    {0.38f, 0.1f, 1, 1},  {1, 0.06f, 0.85f, 1}, {1, 0.18f, 0.4f, 1},  {1, 1, 1, 1},
};

ergo_rgba paint_colour(ergo_colour colour, float gain) {
    ergo_rgba hue = hues[colour > 0 ? (colour - 1) % ERGO_COLOURS : ERGO_COLOURS - 1];
    return (ergo_rgba){hue.r * gain, hue.g * gain, hue.b * gain, 1};
}

ergo_colour paint_nearby_colour(ergo_colour colour) {
    return colour == ERGO_COLOUR_WHITE ? ERGO_COLOUR_CYAN : colour % ERGO_COLOUR_PINK + 1;
}

ergo_rgba paint_mix(ergo_rgba from, ergo_rgba to, float share) {
    return (ergo_rgba){glm_lerp(from.r, to.r, share), glm_lerp(from.g, to.g, share),
                       glm_lerp(from.b, to.b, share), glm_lerp(from.a, to.a, share)};
}

ergo_rgba paint_faded(ergo_rgba colour, float opacity) {
    // Never quite 0, since a colour of all zeros means white.
    colour.a = glm_clamp(colour.a * opacity, 1e-6f, 1);
    return colour;
}

ink ink_faded(ink with, float opacity) {
    with.colour = paint_faded(with.colour, opacity);
    return with;
}

vec paint_between(const painter *p, vec last_position, vec position) {
    return xy_lerp(position, last_position, p->lag);
}

pose pose_at(vec position, float turns, float size) {
    return (pose){position, vec_polar(turns, size)};
}

pose pose_turned(pose at, float turns, float scale) {
    return (pose){at.position, xy_rotate(at.forward, vec_polar(turns, scale))};
}

vec pose_point(pose at, vec local) {
    return xy_add(at.position, xy_rotate(local, at.forward));
}

// A frame is still worth showing if it runs out of room for items, or if a script has put one
// further off, or made it larger, than the engine draws.
static void note(painter *p, ergo_code code) {
    p->spent++;
    if (p->code == ERGO_OK && code != ERGO_FULL && !(p->art && code == ERGO_BAD_ARGUMENT))
        p->code = code;
}

void paint_line(painter *p, ink with, vec from, vec to) {
    note(p, ergo_draw_line(p->world,
                           &(ergo_line){with.layer, from, to, with.width, with.glow, with.colour}));
}

static void trace(painter *p, ink with, pose at, const vec *points, int count, float side) {
    for (int i = 1; i < count; i++)
        paint_line(p, with, pose_point(at, (vec){points[i - 1].x, points[i - 1].y * side}),
                   pose_point(at, (vec){points[i].x, points[i].y * side}));
}

void paint_path(painter *p, ink with, pose at, const vec *points, int count) {
    trace(p, with, at, points, count, 1);
}

void paint_loop(painter *p, ink with, pose at, const vec *points, int count) {
    trace(p, with, at, points, count, 1);
    paint_line(p, with, pose_point(at, points[count - 1]), pose_point(at, points[0]));
}

void paint_mirrored(painter *p, ink with, pose at, const vec *points, int count) {
    trace(p, with, at, points, count, 1);
    trace(p, with, at, points, count, -1);
}

void paint_polygon(painter *p, ink with, pose at, int corners, int stride) {
    vec next = vec_polar(1 / (float)corners, 1);
    vec onward = vec_polar((float)stride / (float)corners, 1);
    for (int i = 0; i < corners; i++) {
        paint_line(p, with, xy_add(at.position, at.forward), pose_point(at, onward));
        at.forward = xy_rotate(at.forward, next);
    }
}

void paint_box(painter *p, ink with, vec centre, vec half_size, float corner_radius) {
    vec inner = {glm_max(half_size.x - corner_radius, 0), glm_max(half_size.y - corner_radius, 0)};
    note(p, ergo_draw_shape(p->world, &(ergo_shape){with.layer, centre, inner, corner_radius,
                                                    with.width, with.glow, with.colour}));
}

void paint_circle(painter *p, ink with, vec centre, float radius) {
    if (radius > 0)
        paint_box(p, with, centre, (vec){0, 0}, radius);
}

void paint_disc(painter *p, ink with, vec centre, float radius) {
    with.width = 0;
    paint_circle(p, with, centre, radius);
}

void paint_shade(painter *p, ink with, vec centre, float radius, int steps, float shrink) {
    for (int step = 0; step < steps; step++)
        paint_disc(p, with, centre, radius * (1 - shrink * (float)step));
}

void paint_arc(painter *p, ink with, vec centre, float radius, float from_turns, float turns) {
    int pieces = (int)ceilf(fabsf(turns) * arc_pieces_a_turn);
    vec from = xy_add(centre, vec_polar(from_turns, radius));
    for (int i = 1; i <= pieces; i++) {
        vec to = xy_add(centre, vec_polar(from_turns + turns * (float)i / (float)pieces, radius));
        paint_line(p, with, from, to);
        from = to;
    }
}

void paint_text(painter *p, ink with, const char *text, vec position, float height, float align) {
    position.y -= height / 2;
    note(p, any_text_draw(p->world, &(ergo_text){with.layer, text, position, height, align,
                                                 with.glow, .colour = with.colour}));
}

void paint_sprite(painter *p, const ergo_sprite *sprite) {
    note(p, ergo_draw_sprite(p->world, sprite));
}

void paint_triangle(painter *p, const ergo_triangle *triangle) {
    note(p, ergo_draw_triangle(p->world, triangle));
}

void paint_clouds(painter *p, const ergo_clouds *clouds) {
    note(p, ergo_draw_clouds(p->world, clouds));
}
