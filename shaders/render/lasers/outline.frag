// Writes the outline of a laser segment's hit shape.
#include "render/common/geometry.glsl"
#include "render/common/outline.glsl"
#include "render/lasers/segment.glsl"

out vec4 shown;

void main() {
    shown = hitbox_outline(length(segment_offset(segment.pixel, segment.from, segment.to)) -
                           segment.half_width);
}
