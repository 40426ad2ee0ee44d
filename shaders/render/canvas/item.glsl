// What canvas.vert hands to its fragment shaders, and the ink of shapes and glyphs.
#include "shared/canvas.h"

flat in vec4 box;
flat in vec4 paint;
flat in vec3 extras;
flat in uint code;
in vec2 local;

out vec4 result;

bool for_host() {
    return extras.z != 0.0;
}

// `away` is the distance outside a figure that is twice `thickness` across. One that is thinner
// than a pixel is drawn a pixel wide and fainter, so that it does not shimmer.
vec4 ink(float away, float thickness) {
    const float halo_strength = 0.42; // as displayed
    float widened = max(thickness, 0.5);
    float body = clamp(0.5 + widened - thickness - away, 0.0, 1.0);
    float near = extras.x > 0.0 ? clamp(1.0 - away / extras.x, 0.0, 1.0) : 0.0;
    float halo = halo_strength * near * near;
    halo *= for_host() ? 1.0 : halo;
    return vec4(paint.rgb * mix(halo, 1.0, body), body) * (paint.a * thickness / widened);
}
