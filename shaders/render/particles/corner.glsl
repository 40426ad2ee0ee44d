// The vertices of a streak's quad, a strip of four, for render/particles/quad.frag.
#include "render/particles/streak.glsl"

out vec2 offset;
flat out vec2 extent;
flat out vec3 light;

void emit_corner(streak s) {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) - 0.5;
    offset = corner * (s.extent + 1.0);
    extent = s.extent;
    light = s.light;
    vec2 pixel = s.centre + s.axis * offset.x + vec2(-s.axis.y, s.axis.x) * offset.y;
    gl_Position = frame_clip(frame, s.visible ? pixel : vec2(0.0));
}
