// Reads the bullets and the styles. A point for each bullet too small for a sprite.
#include "baseline/vertex.glsl"
#include "render/styles/look.glsl"

flat out vec2 centre;
flat out vec4 paint; // tint and radius

void main() {
    item_vertex v = point_vertex();
    centre = v.centre;
    paint = vec4(tint_of(v.appearance.x),
                 look_of(bullet_state(v.appearance.x, 0u, 0u, 0u), no_guise()).dot_radius);
    gl_PointSize = 2.0 * paint.w + 1.0;
    gl_Position = frame_clip(frame, v.centre);
}
