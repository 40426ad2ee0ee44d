// Reads the bullets. For each that is only a dot, raises the keys of its pixels in `dots`: its
// coverage in the top byte, then its slot. So the newest bullet that fills a pixel wins it.
#include "render/bullets/tally.glsl"
#include "render/styles/look.glsl"
#include "shared/dispatch.h"

layout(local_size_x = GROUP_SIZE) in;

READS(motion);
READS(state);
READS(guise);
layout(r32ui) coherent uniform uimage2D dots;

void main() {
    uint slot = gl_GlobalInvocationID.x;
    bullet_state state = fetch(state, slot);
    look l = look_of(state, drawn_guise(slot));
    vec2 centre = centre_of(fetch(motion, slot), state);
    float reach = l.dot_radius + 0.5;
    if (!has_sprite(state) || !l.is_dot || !in_window(centre, reach))
        return;
    tally(slot, TALLY_DOTS);

    ivec4 pixels = pixels_in(centre - reach, centre + reach);
    if (!has_cells(pixels))
        return;
    ivec2 pixel = pixels.xy;
    do {
        uint coverage =
            uint(255.0 * l.opacity * clamp(reach - distance(vec2(pixel) + 0.5, centre), 0.0, 1.0));
        uint key = coverage << 24 | slot;
        if (coverage != 0u && imageLoad(dots, pixel).x < key)
            imageAtomicMax(dots, pixel, key);
    } while (next_cell(pixel, pixels));
}
