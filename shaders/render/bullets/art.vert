// bullet.vert, for a frame in which some styles are own art. One draw keeps all in their order.
#define OWN_ART
#include "render/bullets/art.glsl"
#include "render/styles/art_cell.glsl"

void hand_over_art(look l, bullet_state state, float exposure) {
    style_art style = art_of(state);
    art.is_own = uint(l.is_own);
    art.window = art_window_of(art_cell(style, state), style.flags, 2.0 * l.cell);
    art.cells = 0.5 / max(l.cell, 1e-3);
    art.pivot = style.pivot;
    art.tint = vec4(style.tint.rgb * exposure, style.tint.a);
    art.bounds = l.bounds;
    art.room = 0.5 * l.reach;
    art.room_lost = 0.5 / l.reach;
    art.core_middle = 0.5 * (l.core.from + l.core.to);
    art.core_half_length = 0.5 * (l.core.to - l.core.from);
    art.core_radius_squared = l.core.radius * max(l.core.radius, 0.0);
}

#include "render/bullets/bullet.vert"
