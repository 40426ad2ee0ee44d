// Reads `atlas`: a game's own pictures, in the colours of their files (shared/art.h).
#include "render/common/tone.glsl"
#include "shared/art.h"

READS(atlas);

// One level of a rectangle, in that level's texels. A vertex shader works it out for its quad.
struct art_window {
    vec2 corner, size;
    ivec2 first, last; // of the texels that lie wholly inside it
    int start, row_texels;
    uint flags;
};

ivec2 art_unpair(uint pair) {
    return ivec2(pair & 0xFFFFu, pair >> 16);
}

// For a rectangle that is drawn `pixels` across and down.
art_window art_window_of(art_source source, uint flags, vec2 pixels) {
    const float bias = 0.25; // errs on the sharp side
    ivec2 picture = art_unpair(source.picture_size);
    ivec2 corner = art_unpair(source.corner), size = art_unpair(source.size);
    vec2 shrinking = vec2(size) / max(pixels, 1e-3);

    // However it is aligned, a side of 2n - 1 texels holds a whole texel of side n.
    int coarsest = (flags & ART_ONE_LEVEL) != 0u ? 0 : findMSB((min(size.x, size.y) + 1) >> 1);
    int level = min(int(max(log2(min(shrinking.x, shrinking.y)) + bias, 0.0)), coarsest);
    float side = float(1 << level);
    uint start = source.first_texel + art_level_start(uint(picture.x * picture.y), uint(level));
    return art_window(vec2(corner) / side, vec2(size) / side, (corner + (1 << level) - 1) >> level,
                      ((corner + size) >> level) - 1, int(start), picture.x >> level, flags);
}

vec4 art_fetch(art_window window, ivec2 texel) {
    texel = clamp(texel, window.first, window.last);
    return unpackUnorm4x8(fetch(atlas, window.start + texel.y * window.row_texels + texel.x));
}

// A pixel's centre often falls on the edge of a texel, where rounding must not choose the side.
const float ART_NUDGE = 1.0 / 256.0;

// Premultiplied, as displayed. `place` runs from 0 to 1 across the rectangle.
vec4 art_texel(art_window window, vec2 place) {
    vec2 at = window.corner + place * window.size;
    if ((window.flags & ART_NEAREST) != 0u)
        return art_fetch(window, ivec2(floor(at + ART_NUDGE)));
    ivec2 texel = ivec2(floor(at - 0.5));
    vec2 share = at - 0.5 - vec2(texel);
    vec4 upper = mix(art_fetch(window, texel), art_fetch(window, texel + ivec2(1, 0)), share.x);
    vec4 lower = mix(art_fetch(window, texel + ivec2(0, 1)), art_fetch(window, texel + 1), share.x);
    return mix(upper, lower, share.y);
}

// How much of a pixel the rectangle covers, when it is `pixels` in size. Hard edges let tiles
// join: two soft ones that each cover half a pixel leave a quarter of what is under them.
float art_coverage(art_window window, vec2 place, vec2 pixels) {
    vec2 inside = clamp(min(min(place, 1.0 - place) * pixels + 0.5, pixels), 0.0, 1.0);
    if ((window.flags & (ART_NEAREST | ART_HARD_EDGES)) != 0u) {
        vec2 at = place * window.size + ART_NUDGE;
        inside = step(0.0, at) * (1.0 - step(window.size, at));
    }
    return inside.x * inside.y;
}

// What to blend into a target of linear light, and into art_level.
//
// A file's alpha a means a blend of displayed values, s + (1 - a) b, where s is premultiplied. Its
// light is the square, s^2 + 2 s (1 - a) b + (1 - a)^2 b^2, and blending can only scale b^2. So the
// middle term is taken as it is over mid-grey, but never as more than keeps white on white white.
// That is exact for opaque texels, for black ones, and for any texel over black.
void art_light(vec4 shown, vec3 tint, uint flags, out vec4 light, out vec4 level) {
    float clear = 1.0 - shown.a;
    float through = clear * (clear + 2.0 * min(2.0 * peak_of(shown.rgb), shown.a));
    float alpha = (flags & ART_ADDITIVE) != 0u ? 0.0 : 1.0 - through;
    light = vec4(from_display(shown.rgb) * tint, alpha);
    level = vec4(peak_of(from_display(shown.rgb) * min(tint, 1.0)), 0.0, 0.0, alpha);
}
