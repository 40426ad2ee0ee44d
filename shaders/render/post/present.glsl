// What present.vert hands to the passes that make the picture. As in bullets/quad.glsl, nothing is
// declared flat.

// clang-format off
VARYING presented {
    noperspective vec2 pixel;             // from the frame's top left
    noperspective vec2 place, glow_place; // the same, from 0 to 1 across the frame and the glow
    noperspective float exposure;
    noperspective float clear_share; // 1 if what is left clear lets the host's picture through
    noperspective float is_packed;   // 1 if `hostile` is
} view;
// clang-format on
