// The lettering and bars that the HUD is made of.
#include "basics/floats.h"
#include "play/hud_private.h"

#include <stdio.h>

static const float text_glow = 0.3f, widest_text = 0.92f;
static const float plate_density = 1.08f, making_way_reach = 130, least_opacity = 0.25f;

ink hud_ink(const hud *h, tone which, float width) {
    return (ink){ERGO_LAYER_HUD, paint_faded(tone_colour(which), h->opacity), width * h->unit,
                 which == TONE_SHADE || which == TONE_QUIET ? 0 : 5 * h->unit};
}

vec hud_place(const hud *h, vec share, float right, float down) {
    return (vec){h->top_left.x + share.x * h->size.x + right * h->unit,
                 h->top_left.y + share.y * h->size.y + down * h->unit};
}

vec hud_pixel(const hud *h, vec position) {
    return xy_step(h->top_left, position, h->size.x / h->game->field_size.x);
}

void hud_text(hud *h, tone which, const char *text, vec at, float height, float align) {
    height *= h->unit;
    height *= glm_min(widest_text * h->size.x / glm_max(ergo_text_width(text, height), 1), 1);
    // A shadow keeps it legible over an explosion.
    vec offset = {0.06f * height, 0.07f * height};
    paint_text(&h->painter, hud_ink(h, TONE_SHADE, 0), text, xy_add(at, offset), height, align);
    ink with = hud_ink(h, which, 0);
    with.glow = which == TONE_QUIET ? 0 : text_glow * height;
    paint_text(&h->painter, with, text, at, height, align);
}

void hud_number(hud *h, tone which, const char *before, int number, vec at, float height,
                float align) {
    char text[64];
    snprintf(text, sizeof text, "%.32s%.24s", before, wording_count(number).text);
    hud_text(h, which, text, at, height, align);
}

void hud_bar(hud *h, tone which, vec left, float length, float thickness, float share) {
    vec right = {left.x + length, left.y};
    paint_line(&h->painter, ink_faded(hud_ink(h, TONE_QUIET, thickness), 0.4f), left, right);
    if (share > 0)
        paint_line(&h->painter, hud_ink(h, which, thickness), left,
                   xy_lerp(left, right, glm_min(share, 1)));
}

void hud_make_way(hud *h, vec corner, vec opposite) {
    vec ship = hud_pixel(h, h->game->player.position);
    vec nearest = xy_clamp(ship, corner, opposite);
    h->opacity =
        glm_clamp(xy_distance(ship, nearest) / (making_way_reach * h->unit), least_opacity, 1);
}

void hud_plate(hud *h, vec corner, vec opposite, float presence) {
    hud_make_way(h, corner, opposite);
    paint_box(&h->painter, ink_faded(hud_ink(h, TONE_SHADE, 0), plate_density * presence),
              xy_lerp(corner, opposite, 0.5f), xy_scale(xy_sub(opposite, corner), 0.5f),
              10 * h->unit);
    h->opacity *= presence;
}
