// Reads one side's part of `list`, and each bullet's pose in `scratch`. A quad only has to enclose
// the pixels that show: bullet.frag works from flat values, so its result does not depend on the
// quad, and culling can trim quads without changing the picture.
#include "render/bullets/light.glsl"
#include "render/bullets/pose.glsl"
#include "render/common/quad.glsl"
#include "render/styles/look.glsl"

uniform uvec4 parameters; // x: 0 for shots, 1 for hostile bullets; y: texels across a cell

READS(bullet_batches);
READS(list);
READS(scratch);
READS(state);

flat out vec4 placement; // xy centre, zw axis
flat out vec4 sampling;  // xy cells for each pixel, z layer, w level
flat out vec4 outline;   // xy bounds; z - w * distance^2 is the room left within its reach
flat out vec4 core;      // xy its spine, z its radius squared; w the gain of the light

const float FLARE_GAIN = 5.0;
const float SHOT_GAIN = 2.2;

vec2 corner_of(look l, pose p) {
    vec2 corner = quad_corner();
    vec2 bounds = l.bounds + SLACK_PIXELS;
    vec4 box = p.shown.z > p.shown.x
                   ? vec4(p.shown) + floor(p.centre).xyxy
                   : p.centre.xyxy + vec4(-1.0, -1.0, 1.0, 1.0) * (l.reach + SLACK_PIXELS);
    vec2 size = box.zw - box.xy;
    if (size.x * size.y <= 4.0 * bounds.x * bounds.y)
        return mix(box.xy, box.zw, greaterThan(corner, vec2(0.0)));
    return p.centre + from_axis(corner * bounds, p.axis);
}

void main() {
    uvec4 ranges = fetch(bullet_batches, 4);
    uvec2 range = parameters.x == 0u ? ranges.xz : ranges.yw;
    uint item = range.x + uint(gl_InstanceID) * BATCH_QUADS + uint(gl_VertexID / QUAD_VERTICES);
    bool real = item < range.y;
    uint slot = real ? fetch(list, item) : 0u;
    look l = look_of(fetch(state, slot));
    pose p = pose_unpack(fetch(scratch, slot));

    vec2 cells = 0.5 / max(l.cell, 1e-3);
    float level = sprite_level(float(parameters.y) * min(cells.x, cells.y));
    placement = vec4(p.centre, p.axis);
    sampling = vec4(cells, float(l.layer), level);
    outline = vec4(l.bounds, 0.5 * l.reach, 0.5 / l.reach);
    float gain =
        (parameters.x == 0u ? SHOT_GAIN : sprite_gain(l.cell)) * (1.0 + FLARE_GAIN * l.flare);
    core = vec4(l.core.xy, l.core.z * max(l.core.z, 0.0), gain);
    gl_Position = real ? frame_clip(frame, corner_of(l, p)) : NO_VERTEX;
}
