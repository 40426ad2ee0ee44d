#include "menus/logo.h"

#include "basics/floats.h"

enum {
    STROKES = 2,
    STROKE_POINTS = 12,
    ORBITS = 5,
    SPARKS = 26,
    SHADOWS = 6,
    ARC_PIECES = 28,
};

// Lengths are in letter heights, with y down from the middle of the line.
typedef struct {
    int count;
    vec points[STROKE_POINTS];
} stroke;

#define STROKE(...)                                                                                \
    {                                                                                              \
        LENGTH_OF(((vec[]){__VA_ARGS__})), {                                                       \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }
#define BOWL                                                                                       \
    {0, 0.5f}, {0, -0.5f}, {0.44f, -0.5f}, {0.6f, -0.34f}, {0.6f, -0.08f}, {0.44f, 0.08f}, {       \
        0.17f, 0.08f                                                                               \
    }

static const stroke letters[][STROKES] = {
    ['E' - 'A'] = {STROKE({0.6f, -0.5f}, {0.16f, -0.5f}, {0, -0.34f}, {0, 0.5f}, {0.6f, 0.5f}),
                   STROKE({0.17f, 0}, {0.5f, 0})},
    ['G' - 'A'] = {STROKE({0.6f, -0.5f}, {0.16f, -0.5f}, {0, -0.34f}, {0, 0.34f}, {0.16f, 0.5f},
                          {0.6f, 0.5f}, {0.6f, 0}, {0.3f, 0})},
    ['H' - 'A'] = {STROKE({0, -0.5f}, {0, 0.5f}),
                   STROKE({0.17f, 0}, {0.6f, 0}, {0.6f, -0.5f}, {0.6f, 0.5f})},
    ['P' - 'A'] = {STROKE(BOWL)},
    ['R' - 'A'] = {STROKE(BOWL), STROKE({0.34f, 0.1f}, {0.6f, 0.5f})},
    ['S' - 'A'] = {STROKE({0.6f, -0.5f}, {0.16f, -0.5f}, {0, -0.34f}, {0, -0.16f}, {0.16f, 0},
                          {0.44f, 0}, {0.6f, 0.16f}, {0.6f, 0.34f}, {0.44f, 0.5f}, {0, 0.5f})},
};

static const char name[] = "ERGOSPHERE";
static const float advance = 0.84f, hole_advance = 1.78f, last_width = 0.6f, slant = 0.16f;
static const float hole_radius = 0.56f, tilt_turns = -0.075f, flatness = 0.24f;
static const float inner_orbit = 0.76f, outer_orbit = 1.28f;
static const ergo_rgba hues[] = {
    {0.02f, 0.75f, 1, 1}, {0.1f, 0.3f, 1, 1}, {0.5f, 0.1f, 1, 1}, {1, 0.06f, 0.55f, 1}};
static const ergo_rgba white = {1, 1, 1, 1}, black = {0, 0, 0, 1};
static const ergo_rgba hot = {1, 0.8f, 0.35f, 1}, cool = {1, 0.12f, 0.1f, 1};

typedef struct {
    painter *painter;
    vec left;    // in pixels
    float size;  // likewise
    float width; // in letter heights
    float ticks;
} logo;

static ink tube(const logo *l, ergo_rgba colour, float width, float glow) {
    return (ink){ERGO_LAYER_HUD, colour, width * l->size, glow * l->size};
}

static ergo_rgba hue_at(float share) {
    float place = glm_clamp(share, 0, 0.999f) * (LENGTH_OF(hues) - 1);
    return paint_mix(hues[(int)place], hues[(int)place + 1], place - floorf(place));
}

// A coloured halo and tube, and then a pale core along which a glint passes now and then.
static void draw_letter(const logo *l, char letter, float x, bool core) {
    float share = x / l->width, glint = fmodf(l->ticks / 70, 5) - 0.5f;
    float whiteness = 0.55f + 0.45f * glm_max(1 - 6 * fabsf(share - glint), 0);
    ink with = core ? tube(l, paint_mix(hue_at(share), white, whiteness), 0.04f, 0)
                    : tube(l, hue_at(share), 0.115f, 0.26f);
    for (const stroke *s = letters[letter - 'A']; s < letters[letter - 'A'] + STROKES; s++) {
        vec points[STROKE_POINTS];
        for (int i = 0; i < s->count; i++)
            points[i] = (vec){x + s->points[i].x - slant * s->points[i].y, s->points[i].y};
        paint_path(l->painter, with, pose_at(l->left, 0, l->size), points, s->count);
    }
}

static vec on_orbit(pose disc, float radius, float turns) {
    vec round = vec_polar(turns, radius);
    return pose_point(disc, (vec){round.x, round.y * flatness});
}

// The near half runs from 0 to half a turn, and the far half from there on.
static void draw_half_disc(const logo *l, vec centre, float from_turns) {
    pose disc = pose_at(centre, tilt_turns, l->size);
    for (int orbit = 0; orbit < ORBITS; orbit++) {
        float share = (float)orbit / (ORBITS - 1),
              radius = glm_lerp(inner_orbit, outer_orbit, share);
        ink with = tube(l, paint_faded(paint_mix(hot, cool, share), 1 - 0.7f * share),
                        glm_lerp(0.035f, 0.012f, share), 0);
        for (int i = 0; i < ARC_PIECES; i++)
            paint_line(l->painter, with,
                       on_orbit(disc, radius, from_turns + 0.5f * (float)i / ARC_PIECES),
                       on_orbit(disc, radius, from_turns + 0.5f * (float)(i + 1) / ARC_PIECES));
    }
    for (int i = 0; i < SPARKS; i++) {
        float share = (float)i / SPARKS, radius = glm_lerp(inner_orbit, outer_orbit, share);
        float turns = fmodf(0.618f * (float)i + l->ticks / (150 * radius * sqrtf(radius)), 1);
        if (turns >= from_turns && turns < from_turns + 0.5f)
            paint_line(l->painter, tube(l, paint_mix(white, hot, share), 0.022f, 0.07f),
                       on_orbit(disc, radius, turns), on_orbit(disc, radius, turns - 0.02f));
    }
}

static void draw_hole(const logo *l, float x) {
    vec centre = {l->left.x + x * l->size, l->left.y};
    float radius = hole_radius * l->size;
    draw_half_disc(l, centre, 0.5f);
    paint_disc(l->painter, tube(l, paint_mix(hot, cool, 0.7f), 0, 0.6f), centre, radius);
    paint_disc(l->painter, tube(l, black, 0, 0), centre, radius);
    paint_circle(l->painter, tube(l, paint_mix(hot, cool, 0.45f), 0.1f, 0.1f), centre, radius);
    paint_circle(l->painter, tube(l, paint_mix(hot, white, 0.7f), 0.04f, 0), centre, radius);
    draw_half_disc(l, centre, 0);
}

// Nested shadows, so that it reads over any demo.
static void draw_shadow(const logo *l) {
    vec left = {l->left.x + 0.4f * l->size, l->left.y};
    vec right = {l->left.x + (l->width - 0.4f) * l->size, l->left.y};
    for (int i = 0; i < SHADOWS; i++)
        paint_line(l->painter, tube(l, paint_faded(black, 0.3f), 1.25f + 0.16f * (float)i, 0), left,
                   right);
}

void logo_draw(sign *s, vec left, float width, float ticks) {
    logo l = {.painter = &s->painter, .left = sign_point(s, left), .ticks = ticks};
    l.width = (float)(sizeof name - 3) * advance + hole_advance + last_width;
    l.size = width * s->unit / l.width;
    draw_shadow(&l);
    float hole_x = 0;
    for (int pass = 0; pass < 2; pass++) {
        float x = 0;
        for (const char *letter = name; *letter; letter++) {
            if (*letter == 'O')
                hole_x = x + (hole_advance - advance + last_width) / 2;
            else
                draw_letter(&l, *letter, x, pass == 1);
            x += *letter == 'O' ? hole_advance : advance;
        }
    }
    draw_hole(&l, hole_x);
}
