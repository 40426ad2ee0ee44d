// Swept collision, in 16.16 pixels. Two shapes in relative motion meet when a moving point enters
// their Minkowski sum, and every sum of circles, boxes and one capsule is a sweep_shape.
//
// That shape is a hexagon with rounded corners. The path is clipped against the three slabs that
// make the sharp hexagon. If it enters at a face, that is the contact. If it enters beside a
// corner, it can only hit that corner's circle or leave again.
//
// Touching is not hitting. That is exact for a box, and for a circle of radius SWEEP_BAND or more
// when the point stands still or slides past along an axis. Otherwise only a path that comes within
// SWEEP_BAND of the edge, and goes no deeper than that, may be judged either way.
#ifndef SHARED_SWEEP_H
#define SHARED_SWEEP_H

#include "shared/fixed.h"

#define SWEEP_MISS (-1)
#define SWEEP_END 65536
#define SWEEP_BAND 64 // 1/1024 px

// The limit on each size in a shape, and on a step along each axis: 4096 px.
#define SWEEP_LIMIT 0x10000000

// More than the rounding of any position computed here.
#define SWEEP_SLACK 16

// A box plus a segment plus a disc, centred on the origin. Any of them may be zero.
RECORD(sweep_shape) {
    ivec2 half_size;
    ivec2 axis; // of the segment: a 2.30 unit vector, ignored when half_length is 0
    int half_length;
    int radius;
};

// A time from 0 to 1. Kept as a ratio, two of them compare exactly.
RECORD(sweep_time) {
    int part;
    int whole;
};

RECORD(sweep_span) {
    sweep_time enter;
    sweep_time leave;
};

// What a point lies nearest to: a face, or the corner circle around `centre`.
RECORD(sweep_feature) {
    bool is_corner;
    ivec2 centre;
};

RECORD(sweep_result) {
    bool hit;
    int time; // 2.30
};

SHARED ivec2 sweep_tip(sweep_shape shape) {
    return vector_scale(shape.axis, shape.half_length, UNIT_BITS);
}

// Half the size of the bounding box.
SHARED ivec2 sweep_extent(sweep_shape shape) {
    ivec2 tip = sweep_tip(shape);
    return ivec2(shape.half_size.x + int_max(tip.x, -tip.x) + shape.radius,
                 shape.half_size.y + int_max(tip.y, -tip.y) + shape.radius);
}

// Half the width across the segment. The slack keeps rounding from putting this slab outside the
// corner circles, where a shallow path could slip between the two and run on into the face.
SHARED int sweep_half_width(sweep_shape shape) {
    ivec2 normal =
        ivec2(int_max(shape.axis.y, -shape.axis.y), int_max(shape.axis.x, -shape.axis.x));
    return vector_along(shape.half_size, normal) + shape.radius - SWEEP_SLACK;
}

SHARED bool sweep_meets_slab(int half_width, int from, int to) {
    return int_min(from, to) < half_width && int_max(from, to) > -half_width;
}

// Whether the bounding boxes of shape and path overlap: a cheap test that every hit passes.
SHARED bool sweep_bounds_overlap(sweep_shape shape, ivec2 from, ivec2 to) {
    ivec2 extent = sweep_extent(shape);
    return sweep_meets_slab(extent.x, from.x, to.x) && sweep_meets_slab(extent.y, from.y, to.y);
}

SHARED bool sweep_earlier(sweep_time a, sweep_time b) {
    return wide_less_signed(wide_mul_int(a.part, b.whole), wide_mul_int(b.part, a.whole));
}

// Narrows a span to a slab that the path meets. A path at rest inside has the times -n/0 and n/0,
// which compare as infinities.
SHARED sweep_span sweep_clip(sweep_span span, int half_width, int from, int to) {
    int start = to < from ? -from : from;
    int speed = int_max(to - from, from - to);
    sweep_time enter = {-half_width - start, speed};
    sweep_time leave = {half_width - start, speed};
    sweep_span clipped = {sweep_earlier(span.enter, enter) ? enter : span.enter,
                          sweep_earlier(leave, span.leave) ? leave : span.leave};
    return clipped;
}

SHARED ivec2 sweep_minus(ivec2 a, ivec2 b) {
    return ivec2(a.x - b.x, a.y - b.y);
}

// The offset of a point from the nearest point of a box.
SHARED ivec2 sweep_beyond_box(ivec2 half_size, ivec2 point) {
    return ivec2(point.x - int_clamp(point.x, -half_size.x, half_size.x),
                 point.y - int_clamp(point.y, -half_size.y, half_size.y));
}

// For a point of the sharp hexagon. Doubt goes to the face: mistaking a corner for a face errs by
// the slack at most, while the opposite would miss a path that goes on into the face.
SHARED sweep_feature sweep_nearest_feature(sweep_shape shape, ivec2 point) {
    // Distance is convex along the segment, so its slope at the middle picks the nearer end.
    bool backward =
        wide_is_negative(vector_dot(sweep_beyond_box(shape.half_size, point), shape.axis));
    ivec2 tip = sweep_tip(shape);
    tip = backward ? ivec2(-tip.x, -tip.y) : tip;

    ivec2 offset = sweep_beyond_box(shape.half_size, sweep_minus(point, tip));
    int along = vector_along(offset, shape.axis);
    bool past_segment = shape.half_length == 0 || (backward ? -along : along) > SWEEP_SLACK;
    bool past_box =
        uint_min(int_magnitude(offset.x), int_magnitude(offset.y)) > to_uint(SWEEP_SLACK);
    sweep_feature feature = {past_segment && past_box, sweep_minus(point, offset)};
    return feature;
}

SHARED bool sweep_inside_circle(int radius, ivec2 point) {
    return wide_less(vector_square(point), wide_mul_int(radius, radius));
}

// For a path that enters the slabs beside a corner, relative to that corner.
SHARED sweep_result sweep_corner(int radius, ivec2 from, ivec2 to) {
    ivec2 motion = sweep_minus(to, from);
    ivec2 heading = vector_unit(motion);
    int travel = vector_along(motion, heading);
    int ahead = -vector_along(from, heading);
    int aside = to_int(int_magnitude(vector_across(from, heading)));

    // The slack is for a shallow path that barely clips the circle on its way deep into a face. One
    // that only slides past along an axis has already been turned away by the slabs.
    bool crosses = ahead > 0 && ahead < travel && aside < radius + SWEEP_SLACK;
    bool starts_inside = sweep_inside_circle(radius, from);

    aside = int_min(aside, radius);
    int half_chord = to_int(wide_sqrt(wide_mul_int(radius - aside, radius + aside)));
    int time = fraction_of(to_uint(int_clamp(ahead - half_chord, 0, travel)), to_uint(travel));
    // NVIDIA's compiler has crashed on a call after || inside braces.
    bool hit = starts_inside || crosses || sweep_inside_circle(radius, to);
    sweep_result result = {hit, starts_inside ? 0 : time};
    return result;
}

// For a step within the limit whose bounds overlap the shape's, which keeps every sum in an int.
SHARED sweep_result sweep_nearby(sweep_shape shape, ivec2 from, ivec2 to) {
    ivec2 extent = sweep_extent(shape);
    sweep_span span = {{0, 1}, {1, 1}};
    span = sweep_clip(span, extent.x, from.x, to.x);
    span = sweep_clip(span, extent.y, from.y, to.y);

    bool slanted = shape.half_length != 0;
    int half_width = slanted ? sweep_half_width(shape) : 1;
    int from_across = slanted ? vector_across(from, shape.axis) : 0;
    int to_across = slanted ? vector_across(to, shape.axis) : 0;
    span = sweep_clip(span, half_width, from_across, to_across);

    sweep_result result = {false, 0};
    if (sweep_meets_slab(half_width, from_across, to_across) &&
        sweep_earlier(span.enter, span.leave)) {
        result.hit = true;
        result.time = fraction_of(to_uint(span.enter.part), to_uint(span.enter.whole));
        ivec2 moved = vector_scale(sweep_minus(to, from), result.time, UNIT_BITS);
        sweep_feature feature =
            sweep_nearest_feature(shape, ivec2(from.x + moved.x, from.y + moved.y));
        if (feature.is_corner)
            result = sweep_corner(shape.radius, sweep_minus(from, feature.centre),
                                  sweep_minus(to, feature.centre));
    }
    return result;
}

SHARED bool sweep_within_limit(int from, int to) {
    return to_uint(int_max(from, to)) - to_uint(int_min(from, to)) <= to_uint(SWEEP_LIMIT);
}

// Any coordinates are safe. A step past the limit is a jump, and only its start is tested.
SHARED sweep_result sweep_path(sweep_shape shape, ivec2 from, ivec2 to) {
    ivec2 end = sweep_within_limit(from.x, to.x) && sweep_within_limit(from.y, to.y) ? to : from;
    sweep_result result = {false, 0};
    if (sweep_bounds_overlap(shape, from, end))
        result = sweep_nearby(shape, from, end);
    return result;
}

// SWEEP_MISS, or the time of first contact from 0 to SWEEP_END: 0 for a path that starts inside.
SHARED int sweep_contact(sweep_shape shape, ivec2 from, ivec2 to) {
    sweep_result result = sweep_path(shape, from, to);
    return result.hit ? (result.time + (1 << 13)) >> 14 : SWEEP_MISS;
}

// Agrees with sweep_contact, and lets the compiler drop the root and quotient that give the time.
SHARED bool sweep_hits(sweep_shape shape, ivec2 from, ivec2 to) {
    return sweep_path(shape, from, to).hit;
}

// Strictly inside: sweep_hits for a point at rest, at a fraction of the cost.
SHARED bool sweep_inside(sweep_shape shape, ivec2 point) {
    bool inside = false;
    if (sweep_bounds_overlap(shape, point, point)) {
        int across = vector_across(point, shape.axis);
        sweep_feature feature = sweep_nearest_feature(shape, point);
        inside =
            (shape.half_length == 0 || sweep_meets_slab(sweep_half_width(shape), across, across)) &&
            (!feature.is_corner ||
             sweep_inside_circle(shape.radius, sweep_minus(point, feature.centre)));
    }
    return inside;
}

#endif
