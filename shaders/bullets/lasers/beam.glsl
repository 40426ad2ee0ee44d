// The shape of a laser at the end of the tick, as a chain of capsules.
#include "bullets/tick.glsl"
#include "bullets/walls/lit.glsl"
#include "shared/sweep.h"

READS(trails);

struct beam {
    uint laser;
    laser_shape shape;
    ivec2 head;
    ivec2 axis;  // of a straight one
    uint tail;   // the tick of a curved one's oldest node
    uint pieces; // at least one
    uint span_in_swing;
};

struct capsule {
    ivec2 centre;
    sweep_shape shape;
};

beam beam_of(uint laser, laser_shape shape, uint start, ivec2 head, laser_pose pose) {
    uint tail = laser_tail(shape, start, tick.now);
    return beam(laser, lit_part(shape, pose.slot), head, turn_vector(pose.angle), tail,
                shape.kind == LASER_CURVED ? clamp(tick.now - tail, 1u, TRAIL_NODES) : 1u,
                span_in_swing(shape, pose.slot));
}

// From 0 to `pieces`. The newest is never read from the trail, which may not hold it yet.
ivec2 beam_node(beam b, uint node) {
    if (b.shape.kind == LASER_STRAIGHT)
        return b.head + vector_scale(b.axis, node == 0u ? 0 : int(b.shape.span), UNIT_BITS);
    uint when = b.tail + node;
    return when >= tick.now ? b.head : fetch(trails, trail_node(b.laser, when));
}

capsule capsule_between(ivec2 a, ivec2 b, uint radius) {
    ivec2 half_way = (b - a) / 2;
    ivec2 axis = vector_unit(half_way);
    return capsule(a + half_way,
                   sweep_shape(ivec2(0), axis, vector_along(half_way, axis), int(radius)));
}

capsule beam_piece(beam b, uint piece) {
    return capsule_between(beam_node(b, piece), beam_node(b, piece + 1u), b.shape.half_width);
}

ivec4 beam_bounds(beam b) {
    ivec4 box = ivec4(b.head, b.head);
    uint node = b.shape.kind == LASER_STRAIGHT ? 1u : 0u; // the head is in already
    do {
        ivec2 point = beam_node(b, node);
        box = ivec4(min(box.xy, point), max(box.zw, point));
    } while (++node < b.pieces);
    return box_widened(box, ivec2(b.shape.half_width));
}

ivec2 capsule_nearest(capsule piece, ivec2 point) {
    int along = clamp(vector_along(point - piece.centre, piece.shape.axis),
                      -piece.shape.half_length, piece.shape.half_length);
    return piece.centre + vector_scale(piece.shape.axis, along, UNIT_BITS);
}
