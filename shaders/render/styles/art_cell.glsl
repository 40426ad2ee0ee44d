// Which cell of its own art a bullet shows.
#include "render/styles/art.glsl"
#include "render/styles/look.glsl"

READS(style_arts);

style_art art_of(bullet_state state) {
    return fetch(style_arts, bullet_style(state.flags));
}

art_source art_cell(style_art art, bullet_state state) {
    const float nudge = 1e-3; // a quotient that should be whole may fall short
    uint frames = max(art.frames, 1u), in_row = max(art.cells_in_row, 1u);
    uint passed = uint(min(drawn_age(state) / max(art.frame_ticks, 1e-3) + nudge, 1e9));
    uint shown = has(art.flags, ART_PLAYS_ONCE) ? min(passed, frames - 1u) : passed % frames;
    uint colour = (max(bullet_colour(state.flags), 1u) - 1u) % max(art.colours, 1u);
    uint cell = colour * frames + shown;
    ivec2 size = art_unpair(art.source.size);
    art.source.corner += art_pair(int(cell % in_row) * size.x, int(cell / in_row) * size.y);
    return art.source;
}
