// Writes a line or a rounded box, filled or outlined, premultiplied.
#include "render/canvas/item.glsl"
#include "render/common/geometry.glsl"

void main() {
    float away = box_distance(local, box.xy) - box.z;
    bool outlined = box.w > 0.0;
    result = ink(outlined ? abs(away) - box.w : away, outlined ? box.w : min(box.x, box.y) + box.z);
}
