// What the HUD's files share. hud.c measures the field, hud_parts.c draws its lettering, and
// the others say what stands where.
#pragma once

#include "play/hud.h"
#include "ui/sign.h"
#include "ui/wording.h"

// Lengths in the HUD's code are units: pixels of a 1920 x 1080 window.
typedef struct {
    painter painter;
    const match *match;
    const game *game;
    const hud_extras *extras;
    vec frame;          // in pixels, as are the next two
    vec top_left, size; // of the field
    float unit;         // in pixels
    float boss_top;     // in units below the field's top
    float opacity;      // of what is being written
} hud;

ink hud_ink(const hud *h, tone which, float width);

// A point at a share of the field's size, moved by some units.
vec hud_place(const hud *h, vec share, float right, float down);

// Of a place in the field.
vec hud_pixel(const hud *h, vec position);

// Shrinks to fit the field's width.
void hud_text(hud *h, tone which, const char *text, vec at, float height, float align);
void hud_number(hud *h, tone which, const char *before, int number, vec at, float height,
                float align);

// `left` is the middle of its left end, and `length` is in pixels.
void hud_bar(hud *h, tone which, vec left, float length, float thickness, float share);

// Thins what is written next while the ship is near this box, given in pixels.
void hud_make_way(hud *h, vec corner, vec opposite);

// The same, and darkens the box, so that what is written there can be read over bullets.
void hud_plate(hud *h, vec corner, vec opposite, float presence);

void hud_draw_figures(hud *h);
void hud_draw_boss(hud *h);
void hud_draw_messages(hud *h);
void hud_draw_lesson(hud *h);
void hud_draw_crosshair(hud *h);
