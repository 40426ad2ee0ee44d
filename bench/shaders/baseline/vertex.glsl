// Which item and corner a vertex is. Reads `motions` and `appearances`.
#include "baseline/flight.h"
#include "render/common/frame.glsl"
#include "render/common/geometry.glsl"

uniform uvec4 parameters; // x: the first item; y: the end of them

READS(motions);
READS(appearances);

struct item_vertex {
    vec2 centre, axis;
    vec2 corner; // each part -1 or 1 in a quad
    uvec4 appearance;
};

item_vertex vertex_of(uint slot, vec2 corner) {
    vec4 motion = uintBitsToFloat(fetch(motions, slot));
    return item_vertex(frame_pixel(frame, motion.xy), direction_of(motion.zw), corner,
                       fetch(appearances, slot));
}

// The spare quads of the last batch have no area.
item_vertex quad_vertex() {
    uint item = parameters.x + uint(gl_InstanceID) * QUADS_IN_BATCH + uint(gl_VertexID >> 2);
    uint slot = min(item, parameters.y - 1u);
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2.0 - 1.0;
    return vertex_of(slot, item == slot ? corner : vec2(0.0));
}

item_vertex point_vertex() {
    return vertex_of(parameters.x + uint(gl_VertexID), vec2(0.0));
}

vec3 particle_light(item_vertex v) {
    return vec3(unpackHalf2x16(v.appearance.x), unpackHalf2x16(v.appearance.y).x);
}

vec2 particle_extent(item_vertex v) {
    return unpackHalf2x16(v.appearance.z);
}

void place(item_vertex v, vec2 offset) {
    gl_Position = frame_clip(frame, v.centre + from_axis(offset, v.axis));
}
