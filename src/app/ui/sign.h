// Neon lettering and panels over a frame, in the colours that the HUD and the menus share. Lengths
// and places are units, which are pixels of a 1920 x 1080 window.
#pragma once

#include "look/paint.h"

typedef enum {
    TONE_BRIGHT,
    TONE_QUIET,
    TONE_ACCENT,
    TONE_GOLD,
    TONE_ALARM,
    TONE_SHADE,
    TONE_PLAIN,
    TONE_FAINT,
    TONE_PINK,
    TONE_BRONZE,
    TONE_SILVER,
} tone;

ergo_rgba tone_colour(tone which);

typedef struct {
    painter painter;
    vec origin; // in pixels
    float unit; // likewise
    float opacity;
} sign;

typedef struct {
    tone tone;
    float height;
    float align;  // 0 left, 1 right
    float widest; // it shrinks to fit this, unless that is 0
    bool glows;
} lettering;

// In pixels.
vec sign_point(const sign *s, vec at);

// With no `width`, it fills. A figure with `glow` has a halo that reaches that far.
ink sign_ink(const sign *s, tone which, float width, float glow);

// `at` is level with the middle of the capitals.
void sign_text(sign *s, const char *text, vec at, lettering with);
void sign_line(sign *s, ink with, vec from, vec to);
void sign_box(sign *s, ink with, vec top_left, vec size, float corner_radius);

// The outline of a large box, as four lines: an outlined box would shade every pixel inside it.
void sign_frame(sign *s, ink with, vec top_left, vec size);

// A dark card with a lit edge.
void sign_panel(sign *s, tone edge, vec top_left, vec size);

// A track that is lit up to a knob.
void sign_slider(sign *s, tone which, vec left, float length, float share);

// Points `turns` clockwise from the right.
void sign_chevron(sign *s, tone which, vec at, float turns, float size);
