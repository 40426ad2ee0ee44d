// The bosses. Figures face down the field, in radii of the hitbox.
#include "look/bosses.h"
#include "basics/floats.h"
#include "look/danmaku/parts.h"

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

void danmaku_paint_boss(painter *p, const enemy *e, vec position, ink with) {
    static void (*const figures[3])(painter *, ink, pose) = {paint_helia, paint_rime, paint_kerr};
    const game *g = p->game;
    // A boss is hit all the time, so a full glint would leave it white.
    with.colour = paint_mix(paint_colour(e->colour, 2), with.colour, 0.2f);
    paint_boss_aura(p, e, position, with);
    (campaign_is_rush(g) ? paint_archive : figures[g->campaign.stage % 3])(
        p, with, pose_at(position, 0.25f, e->radius));
}
