// Reads one side's part of `list`, and each bullet's pose in `scratch`. A quad only has to enclose
// the pixels that show: bullet.frag works from flat values, so its result does not depend on the
// quad, and culling can trim quads without changing the picture.
#include "render/bullets/light.glsl"
#include "render/bullets/pose.glsl"
#include "render/bullets/quad.glsl"
#include "render/common/quad.glsl"
#include "render/styles/look.glsl"

PARAMETERS(quad_parameters);

READS(bullet_batches);
READS(list);
READS(packed_pose, scratch);
READS(state);
READS(guise);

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
    bool is_hostile = given().is_hostile != 0u;
    quad_batches batches = fetch(bullet_batches, is_hostile);
    uint item =
        batches.first + uint(gl_InstanceID) * BATCH_QUADS + uint(gl_VertexID / QUAD_VERTICES);
    bool real = item < batches.end;
    uint slot = real ? fetch(list, item) : 0u;
    look l = look_of(fetch(state, slot), fetch(guise, slot));
    pose p = pose_unpack(fetch(scratch, slot));

    quad.centre = p.centre;
    quad.axis = p.axis;
    vec2 cells = 0.5 / max(l.cell, 1e-3);
    quad.cells = cells;
    quad.layer = float(l.layer);
    quad.level = sprite_level(float(SPRITE_TEXELS) * min(cells.x, cells.y));
    quad.bounds = l.bounds;
    quad.room = 0.5 * l.reach;
    quad.room_lost = 0.5 / l.reach;
    quad.core_from = l.core.from;
    quad.core_to = l.core.to;
    quad.core_radius_squared = l.core.radius * max(l.core.radius, 0.0);
    quad.gain = (is_hostile ? sprite_gain(l.cell) : SHOT_GAIN) * (1.0 + FLARE_GAIN * l.flare);
#ifdef OWN_ART
    hand_over_art(l, fetch(state, slot));
#endif
    quad.opacity = l.opacity;
    gl_Position = real ? frame_clip(frame, corner_of(l, p)) : NO_VERTEX;
}
