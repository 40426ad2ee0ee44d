// Distances between moving shapes, in doubles and by brute force.
#pragma once

#include <math.h>

typedef struct {
    double x, y;
} point;

// A box plus a segment plus a disc, round the origin.
typedef struct {
    point half_size;
    point tip; // one end of the segment
    double radius;
} outline;

static inline double segment_distance(point at, point centre, point half) {
    double x = at.x - centre.x, y = at.y - centre.y;
    double square = half.x * half.x + half.y * half.y;
    double along = square == 0 ? 0 : fmax(-1, fmin(1, (x * half.x + y * half.y) / square));
    x -= along * half.x;
    y -= along * half.y;
    return sqrt(x * x + y * y);
}

// Negative inside. Every edge of a sum of three segments is one of them, moved to ends of the
// others.
static inline double outline_distance(outline shape, point at) {
    double length = sqrt(shape.tip.x * shape.tip.x + shape.tip.y * shape.tip.y);
    point across = length > 0 ? (point){-shape.tip.y / length, shape.tip.x / length} : shape.tip;
    point parts[] = {{shape.half_size.x, 0}, {0, shape.half_size.y}, shape.tip};
    point normals[] = {{0, 1}, {1, 0}, across};
    double to_edge = HUGE_VAL, to_slab = -HUGE_VAL;
    for (int i = 0; i < 3; i++) {
        point a = parts[(i + 1) % 3], b = parts[(i + 2) % 3], normal = normals[i];
        for (int ends = 0; ends < 4; ends++) {
            double end_a = ends & 1 ? 1 : -1, end_b = ends & 2 ? 1 : -1;
            point centre = {end_a * a.x + end_b * b.x, end_a * a.y + end_b * b.y};
            to_edge = fmin(to_edge, segment_distance(at, centre, parts[i]));
        }
        if (i < 2 || length > 0)
            to_slab = fmax(to_slab, fabs(at.x * normal.x + at.y * normal.y) -
                                        fabs(a.x * normal.x + a.y * normal.y) -
                                        fabs(b.x * normal.x + b.y * normal.y));
    }
    return (to_slab < 0 ? to_slab : to_edge) - shape.radius;
}

typedef struct {
    outline shape;
    point from, to;
} passage;

static inline double passage_distance(passage path, double time) {
    return outline_distance(path.shape, (point){path.from.x + time * (path.to.x - path.from.x),
                                                path.from.y + time * (path.to.y - path.from.y)});
}

// The signed distance to a convex shape is convex along a line, so a golden-section search finds
// its least.
static inline double passage_least_distance(passage path, double start, double end) {
    const double golden = 0.6180339887498949;
    double best = start + golden * (end - start), least = passage_distance(path, best);
    for (int i = 0; i < 44; i++) {
        double probe = end + golden * (start - end), distance = passage_distance(path, probe);
        if (distance < least) {
            end = best;
            best = probe;
            least = distance;
        } else {
            start = end;
            end = probe;
        }
    }
    return least;
}
