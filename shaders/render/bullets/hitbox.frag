// Writes the outline of a bullet's hitbox.
#include "render/bullets/hitbox.glsl"
#include "render/common/geometry.glsl"
#include "render/common/outline.glsl"

out vec4 shown;

void main() {
    shown = hitbox_outline(box_distance(box.local, box.half_size) - box.radius);
}
