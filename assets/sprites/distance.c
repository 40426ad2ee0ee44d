#include "distance.h"

#include <math.h>
#include <stdbool.h>

static float saturate(float value) {
    return fminf(fmaxf(value, 0), 1);
}

static float distance_segment(point p, point a, point b) {
    float dx = b.x - a.x, dy = b.y - a.y;
    float along = saturate(((p.x - a.x) * dx + (p.y - a.y) * dy) / (dx * dx + dy * dy));
    return hypotf(p.x - a.x - along * dx, p.y - a.y - along * dy);
}

float distance_circle(point p, point centre, float radius) {
    return hypotf(p.x - centre.x, p.y - centre.y) - radius;
}

float distance_ellipse(point p, float half_length, float half_width) {
    float u = p.x / half_length, v = p.y / half_width;
    float scale = hypotf(u, v), slope = hypotf(u / half_length, v / half_width);
    return slope > 0 ? scale * (scale - 1) / slope : -fminf(half_length, half_width);
}

float distance_box(point p, float half_length, float half_width, float corner_radius) {
    float x = fabsf(p.x) - half_length + corner_radius;
    float y = fabsf(p.y) - half_width + corner_radius;
    return hypotf(fmaxf(x, 0), fmaxf(y, 0)) + fminf(fmaxf(x, y), 0) - corner_radius;
}

float distance_taper(point p, float left_x, float left_radius, float right_x, float right_radius) {
    float slope = (right_radius - left_radius) / (right_x - left_x);
    float nearest_x = p.x + fabsf(p.y) * slope / sqrtf(1 - slope * slope);
    nearest_x = fminf(fmaxf(nearest_x, left_x), right_x);
    return distance_circle(p, (point){nearest_x, 0}, left_radius + slope * (nearest_x - left_x));
}

float distance_mirrored(point p, const point *outline, int count) {
    p.y = fabsf(p.y);
    float nearest = INFINITY;
    bool inside = false;
    for (int i = 1; i < count; i++) {
        point a = outline[i - 1], b = outline[i];
        nearest = fminf(nearest, distance_segment(p, a, b));
        if ((a.x > p.x) != (b.x > p.x) && p.y < a.y + (b.y - a.y) * (p.x - a.x) / (b.x - a.x))
            inside = !inside;
    }
    return inside ? -nearest : nearest;
}

point fold(point p, int order) {
    float angle = fabsf(remainderf(atan2f(p.y, p.x), TURN_RADIANS / (float)order));
    float radius = hypotf(p.x, p.y);
    return (point){radius * cosf(angle), radius * sinf(angle)};
}

float distance_blend(float a, float b, float reach) {
    float overlap = fmaxf(reach - fabsf(a - b), 0) / reach;
    return fminf(a, b) - overlap * overlap * reach / 4;
}

float ramp(float from, float to, float value) {
    float t = saturate((value - from) / (to - from));
    return t * t * (3 - 2 * t);
}
