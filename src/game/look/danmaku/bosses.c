// The bosses. Figures face down the field, in radii of the hitbox.
#include "basics/floats.h"
#include "look/danmaku/parts.h"

static const float seal_radius = 4.2f, seal_gain = 0.16f, seal_opening_ticks = 40;
static const float gathering_radius = 7, trembling = 3;
static const ergo_rgba night = {0, 0, 0.004f, 1};

static const vec petal[] = {{0.85f, 0}, {1.2f, 0.22f}, {1.6f, 0.2f}, {2.1f, 0}};
static const vec eyelid[] = {{0, -0.62f}, {0.26f, -0.3f}, {0.33f, 0},  {0.26f, 0.3f},
                             {0, 0.62f},  {-0.26f, 0.3f}, {-0.33f, 0}, {-0.26f, -0.3f}};
static const vec crystal[] = {{1.5f, 0}, {0.1f, 0.62f}, {-0.7f, 0.45f}, {-1.3f, 0}};
static const vec facets[] = {{1.5f, 0}, {-0.1f, 0.24f}, {-1.3f, 0}, {-0.1f, 0.24f}, {0.1f, 0.62f}};
static const vec icicle[] = {{0.4f, 0}, {0.62f, 0.075f}, {1, 0}};
static const vec horn[] = {{0.75f, 0.8f}, {0.5f, 1.5f},  {-0.4f, 2},    {-1.9f, 1.75f},
                           {-0.7f, 1.6f}, {-0.1f, 1.3f}, {-0.05f, 1.1f}};
static const vec fang[] = {{2, 0}, {1.25f, 0.28f}, {1.1f, 0}};
static const vec leaf[] = {{1.15f, 0}, {1.15f, 0.24f}, {1.85f, 0.36f}, {1.85f, 0}};

static ink tinted(ink with, ergo_colour colour, float gain) {
    with.colour = paint_faded(paint_colour(colour, gain), with.colour.a);
    return with;
}

static void paint_wreath(painter *p, ink with, pose at, int count, const vec *half, int points) {
    for (int i = 0; i < count; i++)
        paint_mirrored(p, with, pose_turned(at, (float)i / (float)count, 1), half, points);
}

// The core lies over the bullets that are born in it. It is within the hitbox, so it hides none
// that the ship could reach.
static void paint_core(painter *p, ink with, pose at, float radius) {
    with.layer = ERGO_LAYER_HOSTILE;
    float pixels = radius * xy_length(at.forward);
    paint_disc(p, (ink){with.layer, .colour = night}, at.position, pixels);
    paint_circle(p, with, at.position, pixels);
}

static void paint_eye(painter *p, ink with, pose at) {
    vec gaze =
        xy_with_length(xy_sub(p->game->player.position, at.position), 0.1f * xy_length(at.forward));
    with.layer = ERGO_LAYER_HOSTILE;
    paint_loop(p, with, at, eyelid, LENGTH_OF(eyelid));
    paint_disc(p, with, xy_add(at.position, gaze), 0.15f * xy_length(at.forward));
}

// A sun that is a flower, with an eye.
static void paint_helia(painter *p, ink with, pose at) {
    float breath = 0.04f * sine_of(p->ticks / 130);
    paint_wreath(p, tinted(with, ERGO_COLOUR_RED, 1.3f),
                 pose_turned(at, -p->ticks / 1500, 1.12f - breath), 12, petal, LENGTH_OF(petal));
    paint_wreath(p, with, pose_turned(at, p->ticks / 1100, 0.85f + breath), 12, petal,
                 LENGTH_OF(petal));
    paint_core(p, tinted(with, ERGO_COLOUR_YELLOW, 2), at, 0.75f);
    paint_eye(p, tinted(with, ERGO_COLOUR_WHITE, 1.5f), at);
}

// A cut crystal with wings of icicles.
static void paint_rime(painter *p, ink with, pose at) {
    float beat = 0.012f * sine_of(p->ticks / 140);
    for (int i = 0; i < 12; i++) {
        float feather = (float)(i % 6), side = i < 6 ? 1 : -1;
        pose quill = pose_turned(at, side * (0.14f + (0.05f + beat / 2) * feather + beat),
                                 2 + 0.9f * sine_of(feather / 11));
        paint_mirrored(p, i % 2 ? tinted(with, ERGO_COLOUR_BLUE, 2.4f) : with, quill, icicle,
                       LENGTH_OF(icicle));
    }
    paint_arc(p, with, at.position, 1.75f * xy_length(at.forward), 0.68f, 0.14f);
    paint_core(p, with, at, 0.75f);
    with.layer = ERGO_LAYER_HOSTILE;
    at = pose_turned(at, 0, 0.62f);
    paint_mirrored(p, tinted(with, ERGO_COLOUR_WHITE, 1.5f), at, crystal, LENGTH_OF(crystal));
    paint_mirrored(p, ink_faded(with, 0.6f), at, facets, LENGTH_OF(facets));
}

// A horned black hole inside the bright arcs of its disc.
static void paint_kerr(painter *p, ink with, pose at) {
    float size = xy_length(at.forward);
    for (int i = 0; i < 9; i++) {
        float orbit = floorf((float)i / 3);
        paint_arc(p, ink_faded(tinted(with, ERGO_COLOUR_MAGENTA, 1.6f), 0.8f - 0.25f * orbit),
                  at.position, size * (1.25f + 0.55f * orbit + 0.3f * orbit * orbit / 2),
                  (float)i / 3 + p->ticks / (90 + 110 * orbit), 0.2f);
    }
    paint_mirrored(p, with, pose_turned(at, 0, 1.15f + 0.03f * sine_of(p->ticks / 150)), horn,
                   LENGTH_OF(horn));
    paint_mirrored(p, with, at, fang, LENGTH_OF(fang));
    paint_core(p, tinted(with, ERGO_COLOUR_ORANGE, 2.6f), at, 0.8f);
    paint_eye(p, tinted(with, ERGO_COLOUR_WHITE, 1.5f), pose_turned(at, 0.25f, 1));
}

// A wheel of pages, whose star changes with each pattern.
static void paint_archive(painter *p, ink with, pose at) {
    int points = 7 + p->game->boss.phase % 5;
    paint_wreath(p, with, pose_turned(at, p->ticks / 900, 1), 10, leaf, LENGTH_OF(leaf));
    paint_core(p, with, at, 0.8f);
    with.layer = ERGO_LAYER_HOSTILE;
    paint_polygon(p, tinted(with, ERGO_COLOUR_WHITE, 1.3f), pose_turned(at, -p->ticks / 500, 0.76f),
                  points, 2);
}

// Behind a fighting boss. Its bright arc is the time that is left.
static void paint_seal(painter *p, const enemy *e, vec centre) {
    const game *g = p->game;
    float fought = (float)danmaku_of(g)->scene_ticks;
    float radius = seal_radius * e->radius * sine_of(glm_min(fought / seal_opening_ticks, 1) / 4);
    ink with = {ERGO_LAYER_GRID, paint_colour(e->colour, seal_gain), 1.3f, 0};
    paint_circle(p, with, centre, radius);
    paint_polygon(p, with, pose_at(centre, p->ticks / 1300, radius), 7 + g->boss.phase % 3, 3);
    with.width *= 3;
    paint_arc(p, with, centre, 1.06f * radius, 0.75f,
              (float)g->boss.ticks_left / glm_max(fought + (float)g->boss.ticks_left, 1));
}

// Rings close on the boss and reach it as the phase begins.
static void paint_gathering(painter *p, const enemy *e, vec centre, ink with) {
    float left = 1 - ((float)danmaku_of(p->game)->scene_ticks - p->lag) / DANMAKU_CHARGE_TICKS;
    for (int i = 1; i <= 3; i++)
        paint_circle(p, ink_faded(with, 0.4f * (1 - left)), centre,
                     e->radius * (1 + gathering_radius * left * (float)i / 3));
}

static void paint_cracks(painter *p, const enemy *e, vec centre, ink with) {
    float gone = (float)danmaku_of(p->game)->scene_ticks / DANMAKU_FALL_TICKS;
    for (int i = 0; (float)i < 14 * gone; i++)
        paint_line(p, ink_faded(tinted(with, ERGO_COLOUR_WHITE, 1.5f), gone), centre,
                   xy_add(centre, vec_polar(0.382f * (float)i,
                                            e->radius * (2 + 6 * gone - 0.3f * (float)i))));
}

void danmaku_paint_boss(painter *p, const enemy *e, vec position, ink with) {
    static void (*const figures[DANMAKU_STAGES])(painter *, ink, pose) = {paint_helia, paint_rime,
                                                                          paint_kerr};
    const game *g = p->game;
    // A boss is hit all the time, so a full glint would leave it white.
    with.colour = paint_mix(paint_colour(e->colour, 2), with.colour, 0.2f);
    if (danmaku_of(g)->scene == SCENE_FIGHT)
        paint_seal(p, e, position);
    if (danmaku_of(g)->scene == SCENE_CHARGE)
        paint_gathering(p, e, position, with);
    if (danmaku_of(g)->scene == SCENE_FALL) {
        paint_cracks(p, e, position, with);
        position = xy_add(position, vec_polar(p->ticks * 0.382f, trembling));
    }
    (danmaku_is_rush(g) ? paint_archive : figures[danmaku_of(g)->stage])(
        p, with, pose_at(position, 0.25f, e->radius));
}
