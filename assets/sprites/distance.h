// Signed distances to plane figures: negative inside, positive outside.
#pragma once

#define TURN_RADIANS 6.2831853f

typedef struct {
    float x, y;
} point;

float distance_circle(point p, point centre, float radius);

// Centred on the origin. An estimate that is exact at the outline.
float distance_ellipse(point p, float half_length, float half_width);

float distance_box(point p, float half_length, float half_width, float corner_radius);

// The hull of two circles on the x axis, the left one first.
float distance_taper(point p, float left_x, float left_radius, float right_x, float right_radius);

// A polygon symmetric about the x axis. `outline` is its half with y >= 0, from a
// point on the axis at the right to another at the left.
float distance_mirrored(point p, const point *outline, int count);

// Turns and mirrors `p` into the half sector just above +x, giving any figure `order`-fold
// symmetry.
point fold(point p, int order);

// The union of two figures, with the seam filled in over `reach`.
float distance_blend(float a, float b, float reach);

// 0 at `from`, 1 at `to`, and smooth between. `from` may be the greater.
float ramp(float from, float to, float value);
