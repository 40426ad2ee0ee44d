// Writes the outline of a laser segment's hit shape.
#include "render/common/geometry.glsl"
#include "render/common/outline.glsl"

flat in vec4 segment;
flat in vec2 widths;
in vec2 pixel;

out vec4 shown;

void main() {
    shown = hitbox_outline(length(segment_offset(pixel, segment.xy, segment.zw)) - widths.x);
}
