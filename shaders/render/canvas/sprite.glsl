// Reads `sprites`. Writes one of the host's sprites, premultiplied.
#include "render/canvas/item.glsl"
#include "render/styles/sprites.glsl"

void draw_sprite() {
    vec2 size = max(2.0 * quad.half_size, 1e-3);
    vec4 texel =
        sprite_texel(sprite_cell_of(quad.code & 0xFFFFu, max(size.x, size.y)), quad.local / size);
    vec2 room = clamp(min(quad.half_size - abs(quad.local) + 0.5, 2.0 * quad.half_size), 0.0, 1.0);
    float alpha = texel.a * quad.paint.a * room.x * room.y;
    vec3 colour = quad.paint.rgb * (for_host() ? to_display(texel.rgb) : texel.rgb);
    result = vec4(colour, (quad.code & CANVAS_ADDITIVE) != 0u ? 0.0 : 1.0) * alpha;
}
