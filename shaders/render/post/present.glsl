// What present.vert hands to the passes that make the picture.

// clang-format off
VARYING presented {
    noperspective vec2 place; // from 0 to 1 across the frame, from its top left
    flat vec2 size, glow_scale;
    flat float exposure;
    flat float clear_share; // 1 if what is left clear lets the host's picture through
    flat vec3 palette_red, palette_green, palette_blue;
} view;
// clang-format on
