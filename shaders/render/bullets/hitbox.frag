// Writes the outline of a bullet's hitbox.
#include "render/common/geometry.glsl"
#include "render/common/outline.glsl"

flat in vec3 box;
in vec2 local;

out vec4 shown;

void main() {
    shown = hitbox_outline(box_distance(local, box.xy) - box.z);
}
