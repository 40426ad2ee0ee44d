// The colour of any form but a sprite or a shock.
#include "render/particles/form.glsl"
#include "render/particles/forms.glsl"
#include "render/particles/shape.glsl"

PARAMETERS(quad_batch);

float coverage() {
    vec2 at = 2.0 * quad.offset / quad.extent;
    float pixel = 2.0 / min(quad.extent.x, quad.extent.y);
    switch (quad.form) {
    case FORM_GLOW: return glow_at(at);
    case FORM_DISC: return disc_at(at, pixel);
    case FORM_RING: return ring_at(at, quad.thickness, pixel);
    case FORM_SMOKE: return smoke_at(at, quad.variety, quad.progress);
    case FORM_FLARE: return flare_at(at, pixel);
    case FORM_SHARD: return shard_at(at, quad.variety, pixel);
    case FORM_RIBBON: return ribbon_at(at);
    default:
        return light_in_pixel(quad.offset, quad.extent) * quad.extent.x * quad.extent.y *
               (4.0 / 9.0);
    }
}

bool batch_covers() {
    return given().batch % BLENDS == BLEND_ALPHA;
}

// Premultiplied, with an alpha of 0 if its batch adds light.
vec4 form_colour() {
    bool covers = batch_covers();
    float share = coverage() * (covers ? min(quad.opacity, 1.0) : quad.opacity);
    share = covers ? min(share, 1.0) : share;
    return vec4(within_range(quad.colour * share), covers ? share : 0.0);
}
