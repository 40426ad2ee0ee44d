// Reads one side's part of `list`, and each bullet's pose in `scratch`. A quad only has to enclose
// the pixels that show: bullet.frag works from whole pixels, so its result does not depend on the
// quad, and culling can trim quads without changing the picture.
#include "render/baking/cell.glsl"
#include "render/bullets/light.glsl"
#include "render/bullets/pose.glsl"
#include "render/bullets/quad.glsl"
#include "render/common/quad.glsl"
#include "render/styles/look.glsl"

PARAMETERS(quad_parameters);

READS(selected_quads);
READS(list);
READS(packed_pose, scratch);
READS(state);
READS(guise);

const float FLARE_GAIN = 5.0;
const float SHOT_GAIN = 2.2;

// A turned quad touches more of a rasteriser's blocks than an upright one of the same area.
const float TURNED_COST = 1.25;

// Quads stay this far inside the window, so none needs clipping.
const float EDGE_INSET = 0.25;

vec2 corner_of(look l, pose p) {
    vec2 corner = quad_corner();
    vec2 bounds = l.bounds + SLACK_PIXELS;
    vec2 turned = abs(p.axis) * bounds.x + abs(p.axis.yx) * bounds.y;
    vec2 upright = min(turned, l.reach + SLACK_PIXELS);
    vec4 box = p.centre.xyxy + vec4(-upright, upright);
    if (p.shown.z > p.shown.x)
        box = clamp(vec4(p.shown) + floor(p.centre).xyxy, box.xyxy, box.zwzw);
    vec2 size = box.zw - box.xy;
    vec2 first = vec2(frame.window.xy) + EDGE_INSET, last = vec2(frame.window.zw) - EDGE_INSET;
    if (size.x * size.y <= TURNED_COST * 4.0 * bounds.x * bounds.y ||
        any(lessThan(min(p.centre - first, last - p.centre), turned)))
        return clamp(mix(box.xy, box.zw, greaterThan(corner, vec2(0.0))), first, last);
    return p.centre + from_axis(corner * bounds, p.axis);
}

void main() {
    bool is_hostile = has(given().flags, QUADS_HOSTILE);
    quad_batches batches = fetch(selected_quads, is_hostile);
    uint item =
        batches.first + uint(gl_InstanceID) * BATCH_QUADS + uint(gl_VertexID / QUAD_VERTICES);
    bool real = item < batches.end;
    uint slot = real ? fetch(list, item) : 0u;
    look l = look_of(fetch(state, slot), drawn_guise(slot));
    pose p = pose_unpack(fetch(scratch, slot));

    vec2 corner = corner_of(l, p);
    quad.pixel = corner - floor(p.centre);
    float pixels = max(2.0 * l.cell.x, 1e-3);
    baked_cell cell = baked_cell_of(l.layer, sprite_level(pixels));
    quad.axis = p.axis * (l.is_own ? 1.0 : cell.side / (pixels * float(BAKED_ATLAS_SIDE)));
    quad.first_place = to_axis(0.5 - fract(p.centre), quad.axis) +
                       (l.is_own ? vec2(0.0) : cell.centre / float(BAKED_ATLAS_SIDE));
    float gain = (is_hostile ? sprite_gain(l.cell) : SHOT_GAIN) * (1.0 + FLARE_GAIN * l.flare) *
                 l.opacity * given().exposure;
    quad.gain = has(given().flags, QUADS_AS_SHOWN) ? sqrt(gain) : gain;
#ifdef OWN_ART
    hand_over_art(l, fetch(state, slot), given().exposure);
#endif
    quad.opacity = l.opacity;
    vec4 clip = frame_clip(frame, corner);
    clip.y *= has(given().flags, QUADS_FOR_HOST) ? -1.0 : 1.0;
    gl_Position = real ? clip : NO_VERTEX;
}
