// Which item and corner a vertex is. Reads `motions` and `appearances`.
#include "baseline/flight.h"
#include "render/frame.glsl"
#include "render/geometry.glsl"

uniform uvec4 parameters; // x: the first item; y: the end of them; z: texels across a sprite

READS(motions);
READS(appearances);

struct quad_vertex {
    vec2 centre, axis;
    vec2 corner; // each part -1 or 1
    uvec4 appearance;
};

// The spare quads of the last batch have no area.
quad_vertex own_vertex() {
    uint item = parameters.x + uint(gl_InstanceID) * QUADS_IN_BATCH + uint(gl_VertexID >> 2);
    uint slot = min(item, parameters.y - 1u);
    vec4 motion = uintBitsToFloat(fetch(motions, slot));
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2.0 - 1.0;
    return quad_vertex(frame_pixel(frame, motion.xy), direction_of(motion.zw),
                       item == slot ? corner : vec2(0.0), fetch(appearances, slot));
}

void place(quad_vertex v, vec2 offset) {
    gl_Position = frame_clip(frame, v.centre + from_axis(offset, v.axis));
}
