// Measures, on rendered frames, whether a game can be read and is safe to watch. Contrast is the
// ratio of WCAG: (lighter + 0.05) / (darker + 0.05), in relative luminance.
#pragma once

#include "game/match/matches.h"

typedef struct {
    int bullets;           // hostile ones that were measured
    double worst_contrast; // of a bullet's core with the median of the ground just round it
    double share_below_3;  // of those bullets
    vec worst_place;
    double ship_contrast; // of its lines with the ground that they lie on
} legibility;

// Draws a frame at `scale` pixels to a unit. Leaves out lasers, and bullets that are under the
// ship or Horizon's star, inside a boss's hitbox, at the frame's edge or wholly surrounded by
// others. Those born after `last_settled_id` are still flaring, and so larger.
legibility legibility_measure(match *m, float scale, uint64_t last_settled_id);

// How unlike two bullets look in greyscale, from 0 to 1: the summed difference of two patches over
// their summed light. Each is fired across the empty middle of the field, after a restart.
double legibility_grey_difference(match *m, ergo_bullet one, ergo_bullet other);

// The bot plays, and every tick is drawn. Returns the greatest share of the frame that flashed more
// than three times within a second.
double legibility_flashing_share(match *m, int ticks);
