// Reads the particles. A point for each short one.
#include "baseline/vertex.glsl"

flat out vec4 placement; // xy centre, zw axis
flat out vec2 extent;
flat out vec3 light;

void main() {
    item_vertex v = point_vertex();
    placement = vec4(v.centre, v.axis);
    light = particle_light(v);
    extent = particle_extent(v);
    gl_PointSize = extent.x + 1.0;
    gl_Position = frame_clip(frame, v.centre);
}
