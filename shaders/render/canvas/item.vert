// Reads a run of `canvas`: a quad for each of the host's sprites, shapes and glyphs.
#include "render/common/frame.glsl"
#include "render/common/geometry.glsl"
#include "render/common/palette.glsl"
#include "render/common/quad.glsl"
#include "render/common/tone.glsl"
#include "shared/canvas.h"

uniform uvec4 parameters; // x: the first item; y: CANVAS_ bits

READS(canvas);

flat out vec4 box;    // xy half size, z radius, w half the outline's width
flat out vec4 paint;  // as its target stores colours, with straight alpha
flat out vec3 extras; // x glow, y unit, z whether the target is the host's
flat out uint code;
out vec2 local;

canvas_item item_at(uint index) {
    uint row = index * CANVAS_ROWS;
    vec4 place = uintBitsToFloat(fetch(canvas, row));
    vec4 sizes = uintBitsToFloat(fetch(canvas, row + 1u));
    uvec4 rest = fetch(canvas, row + 3u);
    return canvas_item(place.xy, place.zw, sizes.xy, sizes.z, sizes.w,
                       uintBitsToFloat(fetch(canvas, row + 2u)), uintBitsToFloat(rest.x),
                       uintBitsToFloat(rest.y), rest.z, rest.w);
}

// Four strips round the empty box `hollow` make up the box `whole`.
vec2 side_corner(uint side, vec2 whole, vec2 hollow) {
    vec2 corner = quad_corner();
    float outward = (side & 1u) != 0u ? 1.0 : -1.0;
    if (side <= 2u)
        return vec2(corner.x * whole.x, outward * (corner.y < 0.0 ? hollow.y : whole.y));
    return vec2(outward * (corner.x < 0.0 ? hollow.x : whole.x), corner.y * hollow.y);
}

void main() {
    canvas_item item = item_at(parameters.x + uint(gl_VertexID / QUAD_VERTICES));
    bool to_host = (parameters.y & CANVAS_TO_HOST) != 0u;
    bool in_pixels = (parameters.y & CANVAS_IN_PIXELS) != 0u;
    float scale = in_pixels ? 1.0 : frame.scale;
    vec4 sizes = vec4(item.half_size, item.radius, 0.5 * item.outline) * scale;
    float glow = item.glow * scale;

    float margin = sizes.w + max(glow, 0.5) + 0.5;
    vec2 whole = sizes.xy + sizes.z + margin;
    vec2 hollow = max(sizes.xy + min(sizes.z - margin, 0.707 * (sizes.z - margin)), 0.0);
    vec2 corner = item.side == 0u ? quad_corner() * whole : side_corner(item.side, whole, hollow);
    vec2 centre = in_pixels ? item.centre : frame_pixel(frame, item.centre);

    box = sizes;
    vec3 shown = to_display(in_palette(tone_map(item.colour.rgb, 1.0)));
    paint = to_host ? vec4(shown, item.colour.a) : item.colour;
    extras = vec3(glow, item.unit * scale, float(to_host));
    code = item.code;
    local = corner;
    gl_Position = frame_clip(frame, centre + from_axis(corner, item.axis)) *
                  vec4(1.0, to_host ? -1.0 : 1.0, 1.0, 1.0);
}
