// What scrolls past: stars at three depths, and each stage's own land. It is all thin and dim, so
// that none of it can be taken for a bullet.
#include "basics/floats.h"
#include "look/danmaku/parts.h"

enum {
    STAR_COUNT = 90,
    STAR_DEPTHS = 3,
    CELL_COLUMNS = 5,
    CELL_ROWS = 10,
    RINGLETS = 46,
    BERGS = 9,
    HOOPS = 14,
    SPOKES = 18,
    SPOKE_PIECES = 12,
};

static const ergo_rgba star_colour = {0.3f, 0.36f, 0.5f, 1};
static const float land_gain = 0.085f, land_fading_ticks = 50;
static const vec vanishing_point = {240, 160};

// From 0 to 1, and the same for the same arguments.
static float scatter(int which, int salt) {
    uint32_t bits = (uint32_t)which * 0x9E3779B1u + (uint32_t)salt * 0x85EBCA6Bu;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
    bits = (bits ^ bits >> 13) * 0x297A2D39u;
    return (float)(bits >> 8) / 0x1p24f;
}

static float fraction(float value) {
    return value - floorf(value);
}

// The height of something that comes round again once it is `overhang` beyond the field.
static float scrolled(const painter *p, float share, float speed, float overhang) {
    float span = p->game->field_size.y + 2 * overhang;
    return fraction(share + danmaku_travel(p) * speed / span) * span - overhang;
}

static void paint_stars(painter *p) {
    for (int i = 0; i < STAR_COUNT; i++) {
        float depth = (float)(1 + i % STAR_DEPTHS) / STAR_DEPTHS;
        float speed = 2.2f * depth * depth + 0.3f;
        float length = 1 + 3.5f * speed * p->game->campaign.pace;
        vec at = {scatter(i, 1) * p->game->field_size.x, scrolled(p, scatter(i, 2), speed, 140)};
        paint_line(p,
                   (ink){ERGO_LAYER_GRID, paint_faded(star_colour, 0.15f + 0.4f * depth), 0.9f, 0},
                   at, (vec){at.x, at.y - length});
    }
}

// The sun's granules: a honeycomb whose cells brighten in slow waves.
static void paint_corona(painter *p, ink with) {
    static const float radius = 62, width = 107.4f;
    float overhang = (1.5f * radius * CELL_ROWS - p->game->field_size.y) / 2;
    for (int i = 0; i < CELL_ROWS * (CELL_COLUMNS + 1); i++) {
        int row = i % CELL_ROWS, column = i / CELL_ROWS;
        vec at = {width * ((float)column - (row % 2 ? 0.27f : -0.23f)),
                  scrolled(p, (float)row / CELL_ROWS, 0.6f, overhang)};
        float heat = 0.55f + 0.45f * sine_of(p->ticks / 500 + scatter(i, 3));
        paint_polygon(p, ink_faded(with, heat), pose_at(at, 0.25f, radius - 5), 6, 1);
        paint_polygon(p, ink_faded(with, 0.6f * heat * heat),
                      pose_at(at, 0.25f, radius * glm_lerp(0.3f, 0.75f, heat)), 6, 1);
    }
}

// Ringlets round a planet far to the left, with bergs tumbling above them.
static void paint_rings(painter *p, ink with) {
    for (int i = 0; i < RINGLETS; i++) {
        vec centre = {-900,
                      scrolled(p, scatter(i / 6, 4) + 0.012f * (float)(i % 6), 0.5f, 330) - 2300};
        ink ringlet = ink_faded(with, 0.25f + 0.6f * scatter(i, 5));
        ringlet.width *= 0.6f + 2 * scatter(i, 6);
        vec last = {0, 0};
        for (int piece = 0; piece <= 6; piece++) {
            vec next = xy_add(centre, vec_polar(0.194f - 0.0062f * (float)piece, 2570));
            if (piece > 0)
                paint_line(p, ringlet, last, next);
            last = next;
        }
    }
    for (int i = 0; i < BERGS; i++) {
        vec at = {p->game->field_size.x * fraction(0.618f * (float)i),
                  scrolled(p, (float)i / BERGS, 1.1f, 70)};
        pose berg = pose_at(at, p->ticks * (scatter(i, 7) - 0.5f) / 400, 26 + 26 * scatter(i, 8));
        int corners = 7 + i % 3;
        paint_polygon(p, with, berg, corners, 1);
        paint_polygon(p, ink_faded(with, 0.5f), berg, corners, 2);
    }
}

// A twisted funnel, whose hoops rush outward as the ship falls in.
static void paint_funnel(painter *p, ink with) {
    static const float reach = 600, twist_turns = 0.22f;
    float travel = danmaku_travel(p);
    for (int i = 0; i < HOOPS; i++) {
        float out = fraction((float)i / HOOPS + travel / 1100);
        paint_circle(p, ink_faded(with, 1.5f * out), vanishing_point, reach * out * out);
    }
    for (int i = 0; i < SPOKES; i++) {
        vec last = vanishing_point;
        for (int piece = 1; piece <= SPOKE_PIECES; piece++) {
            float out = (float)piece / SPOKE_PIECES;
            float turns = (float)i / SPOKES + travel / 9000 + twist_turns * (1 - out) * (1 - out);
            vec next = xy_add(vanishing_point, vec_polar(turns, reach * out * out));
            paint_line(p, ink_faded(with, out), last, next);
            last = next;
        }
    }
}

// The land fades out in a warp, and in again with the next stage.
static float land_opacity(const painter *p) {
    const campaign *d = &p->game->campaign;
    float faded = glm_min((float)d->scene_ticks / land_fading_ticks, 1);
    return d->scene == SCENE_WAVES ? faded : d->scene == SCENE_WARP ? 1 - faded : 1;
}

void danmaku_paint_backdrop(painter *p) {
    static void (*const lands[3])(painter *, ink) = {paint_corona, paint_rings, paint_funnel};
    const game *g = p->game;
    ink with = {ERGO_LAYER_GRID, paint_colour(g->colour, land_gain), 1.4f, 0};
    lands[campaign_is_rush(g) ? 3 - 1 : g->campaign.stage % 3](p, ink_faded(with, land_opacity(p)));
    paint_stars(p);
}
