#include "shapes.h"

#include <math.h>

#define MIRRORED(p, outline)                                                                       \
    distance_mirrored(p, outline, (int)(sizeof(outline) / sizeof *(outline)))

static const float RIM = 0.07f;
static const float SLENDER_RIM = 0.05f;

static float radius_of(point p) {
    return hypotf(p.x, p.y);
}

static point scaled(point p, float factor) {
    return (point){p.x * factor, p.y * factor};
}

// White inside a figure, cooling to the pure hue over `reach`. The fall is steep at first, so the
// core looks crisp and little white leaks into the colour a shrunken bullet averages to.
static float core(float distance, float reach) {
    return 0.48f * ramp(0.07f, -0.05f, distance) + 0.52f * ramp(reach, -reach / 3, distance);
}

static float line(float distance, float half_width) {
    return ramp(half_width + 0.025f, half_width - 0.025f, fabsf(distance));
}

// The colour deepens towards the outline, which makes a flat figure look rounded.
static surface solid(float edge, float rim, float heat) {
    return (surface){edge, rim, heat - 0.38f * ramp(-4.5f * rim, -rim, edge), 0};
}

static surface orb(point p) {
    float r = radius_of(p);
    float groove = 0.42f * ramp(0.55f, 0.72f, r) * ramp(0.8f, 0.73f, r);
    float halo = 0.55f * line(r - 0.83f, 0.03f);
    return (surface){r - 1, RIM, core(r - 0.42f, 0.28f) - groove + halo, 0};
}

static surface pellet(point p) {
    float r = radius_of(p);
    return solid(r - 1, 0.09f, core(r - 0.4f, 0.4f));
}

static surface ring(point p) {
    float r = radius_of(p);
    float hollow = ramp(0.5f, 0.36f, r) * (0.7f + 0.25f * ramp(0.42f, 0.1f, r));
    return solid(r - 1, RIM, 1.1f * core(fabsf(r - 0.61f) - 0.045f, 0.14f) - hollow);
}

static surface bubble(point p) {
    float r = radius_of(p);
    float wall = 0.9f * core(fabsf(r - 0.85f) - 0.02f, 0.1f);
    float depth = 0.62f * ramp(0.82f, 0.46f, r) * ramp(0.18f, 0.5f, r);
    float crescent = fmaxf(r - 0.68f, -distance_circle(p, (point){-0.16f, 0}, 0.73f));
    float heat = core(r - 0.2f, 0.25f) + wall - depth + 1.1f * ramp(0.025f, -0.035f, crescent);
    return (surface){r - 1, 0.05f, heat, 0};
}

static surface rice(point p) {
    float seed = distance_ellipse((point){p.x - 0.04f, p.y}, 0.56f, 0.18f);
    return solid(distance_ellipse(p, 1, 0.5f), 0.05f, core(seed, 0.2f));
}

static surface needle(point p) {
    static const point outline[] = {{0.98f, 0},      {0.65f, 0.11f}, {0.3f, 0.17f}, {0, 0.18f},
                                    {-0.35f, 0.15f}, {-0.7f, 0.09f}, {-0.98f, 0}};
    float spine = distance_ellipse((point){p.x - 0.08f, p.y}, 0.58f, 0.045f);
    return solid(MIRRORED(p, outline) - 0.02f, 0.028f, core(spine, 0.07f));
}

static surface kunai(point p) {
    static const point blade[] = {{0.97f, 0}, {-0.08f, 0.47f}, {-0.42f, 0}};
    static const point ridge[] = {{0.58f, 0}, {-0.02f, 0.17f}, {-0.17f, 0}};
    float grip = distance_taper(p, -0.7f, 0.13f, -0.2f, 0.13f);
    float pommel = distance_circle(p, (point){-0.74f, 0}, 0.26f);
    float edge = fminf(MIRRORED(p, blade) - 0.03f, distance_blend(grip, pommel, 0.06f));
    float eye = 0.9f * ramp(-0.15f, -0.2f, pommel) - 0.45f * line(pommel + 0.12f, 0.025f);
    return solid(edge, SLENDER_RIM, core(MIRRORED(p, ridge), 0.16f) - eye);
}

static surface arrow(point p) {
    static const point head[] = {{0.95f, 0}, {0.1f, 0.44f}, {-0.95f, 0.7f}, {-0.5f, 0}};
    static const point chevron[] = {{0.52f, 0}, {0, 0.22f}, {-0.5f, 0.35f}, {-0.17f, 0}};
    return solid(MIRRORED(p, head) - 0.05f, 0.05f, core(MIRRORED(p, chevron), 0.2f));
}

static surface shard(point p) {
    static const point crystal[] = {{0.98f, 0}, {0.25f, 0.48f}, {-0.98f, 0}};
    static const point table[] = {{0.54f, 0}, {0.22f, 0.18f}, {-0.42f, 0}};
    float front = ramp(0.22f, 0.26f, p.x), upper = ramp(0.02f, -0.02f, p.y);
    float facets = 0.25f * front + 0.25f * upper - 0.2f;
    float heat = core(MIRRORED(p, table), 0.12f);
    return (surface){MIRRORED(p, crystal) - 0.02f, SLENDER_RIM, heat + facets * (1 - heat), 0};
}

static surface star(point p) {
    static const point ray[] = {{0.9f, 0}, {0.372f, 0.27f}, {-1, 1}, {-1, 0}};
    point q = fold(p, 5);
    float inner = MIRRORED(scaled(q, 2.3f), ray) / 2.3f;
    float ridge = 0.3f * line(q.y, 0.015f);
    return solid(MIRRORED(q, ray) - 0.1f, 0.055f, fmaxf(core(inner - 0.02f, 0.22f), ridge));
}

static surface card(point p) {
    static const point seal[] = {
        {0.5f, 0}, {0.16f, 0.13f}, {0, 0.34f}, {-0.16f, 0.13f}, {-0.5f, 0}};
    float frame = 0.8f * line(distance_box(p, 0.8f, 0.5f, 0.03f), 0.025f);
    point mirrored = {fabsf(p.x) - 0.65f, p.y};
    float bars = 0.6f * ramp(0.02f, -0.02f, distance_box(mirrored, 0.03f, 0.28f, 0));
    float heat =
        core(MIRRORED(p, seal), 0.22f) + frame + bars - 0.25f * ramp(0.1f, 0.3f, MIRRORED(p, seal));
    return solid(distance_box(p, 1, 0.7f, 0.1f), 0.05f, heat);
}

static float heart_outline(point p, float scale) {
    // The flank's arc runs from the tip to meet the lobe's circle at a tangent.
    const point lobe = {-0.44f, 0.42f}, flank = {-1.46f, -1.95f};
    point half = scaled((point){p.x, fabsf(p.y)}, 1 / scale);
    float side = (half.x - lobe.x) * (lobe.y - flank.y) - (half.y - lobe.y) * (lobe.x - flank.x);
    float flank_radius = distance_circle(lobe, flank, 0) + 0.56f;
    float to_lobe = distance_circle(half, lobe, 0.56f);
    return scale * (side > 0 ? distance_circle(half, flank, flank_radius) : to_lobe);
}

static surface heart(point p) {
    float inner = heart_outline((point){p.x + 0.06f, p.y}, 0.42f);
    float edge = heart_outline(p, 1);
    return solid(edge, RIM, core(inner, 0.28f));
}

static surface comet(point p) {
    // The side flames are bent, so that they close in behind the head.
    float trail = fmaxf(0.3f - p.x, 0);
    point flame = {p.x, fabsf(p.y) - 0.42f + 0.07f * trail * trail};
    float head = distance_circle(p, (point){0.36f, 0}, 0.64f);
    float tail = distance_taper(p, -0.96f, 0.04f, 0.3f, 0.46f);
    float flames = distance_taper(flame, -0.62f, 0.03f, 0.3f, 0.22f);
    float nucleus = distance_blend(distance_circle(p, (point){0.4f, 0}, 0.27f),
                                   distance_taper(p, -0.5f, -0.03f, 0.3f, 0.13f), 0.15f);
    float streaks = 0.45f * line(flame.y + 0.02f, 0.02f) * ramp(0.4f, 0, p.x);
    return solid(fminf(fminf(head, tail), flames), 0.045f, core(nucleus, 0.28f) + streaks);
}

static surface petal(point p) {
    point half = {-p.x, fabsf(p.y)};
    float lens = distance_circle(half, (point){0.18f, -0.86f}, 1.46f);
    float notch = 0.67f * (half.x - 0.64f) - 0.74f * half.y;
    float edge = -distance_blend(-lens, -notch, 0.1f);
    float vein = distance_taper(half, -0.55f, 0.01f, 0.18f, 0.19f);
    return solid(edge, 0.055f, core(vein, 0.3f));
}

static surface hexagon(point p) {
    point q = fold((point){p.y, p.x}, 6);
    float spoke = line(0.5f * q.x - 0.866f * q.y, 0.012f) * ramp(0.3f, 0.5f, q.x);
    float bevel = 0.55f * fmaxf(spoke, line(q.x - 0.62f, 0.018f));
    float table = 0.3f * ramp(0.4f, 0.6f, q.x) * ramp(0.64f, 0.6f, q.x);
    return (surface){q.x - 0.866f, RIM, core(q.x - 0.34f, 0.22f) + bevel - table, 0};
}

static surface cross(point p) {
    static const point arm[] = {{0.96f, 0}, {0.64f, 0.32f}, {0.22f, 0.22f}, {-1, 1}, {-1, 0}};
    point q = fold(p, 4);
    float glint = distance_taper(q, 0, 0.14f, 0.58f, -0.01f);
    return solid(MIRRORED(q, arm) - 0.04f, 0.05f, core(glint, 0.16f));
}

static surface disc(point p) {
    float r = radius_of(p);
    float heat =
        core(r - 0.3f, 0.4f) + 0.75f * line(r - 0.68f, 0.025f) - 0.6f * ramp(0.5f, 0.98f, r);
    // The fade starts past 0.8 so that every texel touching that circle is fully opaque.
    return (surface){r - 1, 0, heat, ramp(0.86f, 1, r)};
}

static surface bolt(point p) {
    // Hollow and rimless where hostile bullets have a core, so the two differ without colour.
    float streak = distance_taper(p, -0.8f, 0.2f, 0.56f, 0.44f);
    float bow = ramp(0, -0.14f, streak) * (1 - 0.6f * ramp(-0.14f, -0.36f, streak));
    float light = bow * ramp(-1.1f, 0.9f, p.x);
    return (surface){streak, 0, 0.7f * light * light, 1 - 0.75f * light};
}

static surface glow(point p) {
    float r = radius_of(p);
    float light = expf(-3.5f * r * r) * ramp(1, 0.55f, r);
    return (surface){r - 1, 0, 0.7f * expf(-14 * r * r), 1 - light};
}

shape *const SHAPES[SHAPE_COUNT] = {
    orb,  pellet, ring,  bubble, rice,    needle, kunai, arrow, shard, star,
    card, heart,  comet, petal,  hexagon, cross,  disc,  bolt,  glow,
};
