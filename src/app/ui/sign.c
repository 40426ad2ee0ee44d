#include "ui/sign.h"

#include "basics/floats.h"

static const ergo_rgba tones[] = {
    [TONE_BRIGHT] = {0.95f, 0.98f, 1, 1},   [TONE_QUIET] = {0.3f, 0.42f, 0.62f, 1},
    [TONE_ACCENT] = {0.12f, 0.75f, 1, 1},   [TONE_GOLD] = {1, 0.68f, 0.1f, 1},
    [TONE_ALARM] = {1, 0.08f, 0.2f, 1},     [TONE_SHADE] = {0, 0.002f, 0.01f, 0.86f},
    [TONE_PLAIN] = {0.5f, 0.64f, 0.86f, 1}, [TONE_FAINT] = {0.07f, 0.1f, 0.19f, 1},
    [TONE_PINK] = {1, 0.1f, 0.62f, 1},      [TONE_BRONZE] = {0.85f, 0.26f, 0.07f, 1},
    [TONE_SILVER] = {0.7f, 0.8f, 0.9f, 1},
};

static const float text_glow = 0.3f;      // in heights
static const float panel_density = 1.12f; // darker than a shadow, for small text over bullets
static const float bracket_glow = 14, bracket_length = 46, knob_radius = 7;

ergo_rgba tone_colour(tone which) {
    return tones[which];
}

vec sign_point(const sign *s, vec at) {
    return xy_step(s->origin, at, s->unit);
}

ink sign_ink(const sign *s, tone which, float width, float glow) {
    return (ink){ERGO_LAYER_HUD, paint_faded(tones[which], s->opacity), width * s->unit,
                 glow * s->unit};
}

void sign_text(sign *s, const char *text, vec at, lettering with) {
    if (!text[0])
        return;
    float height = with.height;
    if (with.widest > 0)
        height *= glm_min(with.widest / ergo_text_width(text, height), 1);
    paint_text(&s->painter, sign_ink(s, with.tone, 0, with.glows ? text_glow * height : 0), text,
               sign_point(s, at), height * s->unit, with.align);
}

void sign_line(sign *s, ink with, vec from, vec to) {
    paint_line(&s->painter, with, sign_point(s, from), sign_point(s, to));
}

void sign_box(sign *s, ink with, vec top_left, vec size, float corner_radius) {
    paint_box(&s->painter, with, sign_point(s, xy_step(top_left, size, 0.5f)),
              xy_scale(size, s->unit / 2), corner_radius * s->unit);
}

// Clockwise from the top left, and round again.
static vec corner_of(vec top_left, vec size, int number) {
    static const vec shares[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    return xy_add(top_left, xy_mul(size, shares[number % LENGTH_OF(shares)]));
}

void sign_frame(sign *s, ink with, vec top_left, vec size) {
    for (int i = 0; i < 4; i++)
        sign_line(s, with, corner_of(top_left, size, i), corner_of(top_left, size, i + 1));
}

void sign_panel(sign *s, tone edge, vec top_left, vec size) {
    sign_box(s, ink_faded(sign_ink(s, TONE_SHADE, 0, 0), panel_density), top_left, size, 0);
    sign_frame(s, ink_faded(sign_ink(s, edge, 1.2f, 0), 0.4f), top_left, size);
    ink lit = sign_ink(s, edge, 3, bracket_glow);
    for (int i = 0; i < 4; i++) {
        vec from = corner_of(top_left, size, i), to = corner_of(top_left, size, i + 1);
        vec along = xy_with_length(xy_sub(to, from), glm_min(bracket_length, size.y / 4));
        sign_line(s, lit, from, xy_add(from, along));
        sign_line(s, lit, to, xy_sub(to, along));
    }
}

void sign_slider(sign *s, tone which, vec left, float length, float share) {
    vec knob = {left.x + length * glm_clamp_zo(share), left.y};
    sign_line(s, sign_ink(s, TONE_FAINT, 4, 0), left, (vec){left.x + length, left.y});
    sign_line(s, sign_ink(s, which, 4, 6), left, knob);
    paint_disc(&s->painter, sign_ink(s, TONE_BRIGHT, 0, 6), sign_point(s, knob),
               knob_radius * s->unit);
}

void sign_chevron(sign *s, tone which, vec at, float turns, float size) {
    static const vec half[] = {{0.5f, 0}, {-0.5f, 1}};
    paint_mirrored(&s->painter, sign_ink(s, which, 2.6f, 4),
                   pose_at(sign_point(s, at), turns, size * s->unit), half, LENGTH_OF(half));
}
