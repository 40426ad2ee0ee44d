// Reads `atlas`. form.frag, for a frame in which some particles are sprites. Also writes art_level.
#include "render/particles/shading.glsl"
#include "render/styles/art.glsl"

layout(location = 0) out vec4 colour;
layout(location = 1) out vec4 level;

void main() {
    colour = form_colour();
    level = vec4(0.0, 0.0, 0.0, colour.a);
    if (quad.form != FORM_SPRITE)
        return;
    art_source source = art_source(quad.art[0], quad.art[1], quad.art[2], quad.art[3]);
    art_window window = art_window_of(source, quad.art_flags, quad.extent);
    vec2 place = quad.offset / quad.extent + 0.5;
    vec4 texel = art_texel(window, place) * art_coverage(window, place, quad.extent);
    if (batch_covers())
        art_light(texel * min(quad.opacity, 1.0), within_range(quad.colour), window.flags, colour,
                  level);
    else
        colour = vec4(within_range(from_display(texel.rgb) * quad.colour * quad.opacity), 0.0);
}
