// What the canvas's fragment shaders share.
#include "render/canvas/quad.glsl"
#include "shared/canvas.h"

out vec4 result;

bool for_host() {
    return quad.to_host != 0u;
}

// `away` is the distance outside a figure that is twice `thickness` across. One that is thinner
// than a pixel is drawn a pixel wide and fainter, so that it does not shimmer.
vec4 ink(float away, float thickness) {
    const float halo_strength = 0.42; // as displayed
    float widened = max(thickness, 0.5);
    float body = clamp(0.5 + widened - thickness - away, 0.0, 1.0);
    float near = quad.glow > 0.0 ? clamp(1.0 - away / quad.glow, 0.0, 1.0) : 0.0;
    float halo = halo_strength * near * near;
    halo *= for_host() ? 1.0 : halo;
    return vec4(quad.paint.rgb * mix(halo, 1.0, body), body) * (quad.paint.a * thickness / widened);
}
