// Neon vector art, queued on the world's canvas. A figure is a few points round the origin, a pose
// places it, and an ink gives its layer, colour and glow. A painter keeps the first error, so a
// drawing needs no checks on the way.
#pragma once

#include "rules/state.h"

#include <ergo/ergo.h>

typedef struct wardrobe wardrobe;

typedef struct {
    ergo_world *world;
    const game *game;
    float lag;
    float ticks; // the game's clock at this frame, for animation
    ergo_code code;

    // For looks and backdrops.
    wardrobe *art;
    const ergo_variables *variables; // of the game's book; default: as they start
    int runs, spent;
} painter;

// In a frame, so that no folder's art can hold it up for long.
enum {
    MAX_LOOK_RUNS = 160,
    MAX_PAINTING = 120000, // marks and the pieces that they are drawn with
};

// Counts one more, and says whether the frame still has room.
static inline bool paint_spend(painter *p) {
    return ++p->spent < MAX_PAINTING;
}

// How far the scenery has scrolled at this frame.
static inline float paint_travel(const painter *p) {
    return p->game->campaign.travel - p->lag * p->game->campaign.pace;
}

typedef struct {
    ergo_layer layer;
    ergo_rgba colour;
    float width, glow;
} ink;

// Places a figure that was drawn round the origin, facing along +x.
typedef struct {
    vec position;
    vec forward; // its length is the figure's size
} pose;

// The hue of a bullet colour, in linear light whose brightest channel is `gain`.
ergo_rgba paint_colour(ergo_colour colour, float gain);
ergo_colour paint_nearby_colour(ergo_colour colour);
ergo_rgba paint_mix(ergo_rgba from, ergo_rgba to, float share);
ergo_rgba paint_faded(ergo_rgba colour, float opacity);
ink ink_faded(ink with, float opacity);

// Where something is at this frame.
vec paint_between(const painter *p, vec last_position, vec position);

pose pose_at(vec position, float turns, float size);
pose pose_turned(pose at, float turns, float scale);
vec pose_point(pose at, vec local);

void paint_line(painter *p, ink with, vec from, vec to);
void paint_path(painter *p, ink with, pose at, const vec *points, int count);
void paint_loop(painter *p, ink with, pose at, const vec *points, int count);

// The path and its mirror image in the figure's x axis.
void paint_mirrored(painter *p, ink with, pose at, const vec *points, int count);

// Corners on the unit circle, the first ahead. A `stride` of 2 or more makes a star.
void paint_polygon(painter *p, ink with, pose at, int corners, int stride);

void paint_circle(painter *p, ink with, vec centre, float radius);
void paint_disc(painter *p, ink with, vec centre, float radius);
void paint_arc(painter *p, ink with, vec centre, float radius, float from_turns, float turns);

// A dark patch. A glow only adds light, so its soft edge is made of `steps` discs, each smaller
// than the last by the share `shrink` of the first.
void paint_shade(painter *p, ink with, vec centre, float radius, int steps, float shrink);

// With no `with.width`, the box is filled.
void paint_box(painter *p, ink with, vec centre, vec half_size, float corner_radius);

// `position` is level with the middle of the capitals. `align` is 0 for left and 1 for right.
void paint_text(painter *p, ink with, const char *text, vec position, float height, float align);

void paint_sprite(painter *p, const ergo_sprite *sprite);
void paint_triangle(painter *p, const ergo_triangle *triangle);
void paint_clouds(painter *p, const ergo_clouds *clouds);
