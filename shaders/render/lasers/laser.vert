// Reads `lasers`, `trails` and the lasers' bullets. An instance is a record, with a quad for each
// segment of the chain that it hits with.
#include "bullets/walls/lit.glsl"
#include "render/common/quad.glsl"
#include "render/lasers/segment.glsl"
#include "render/styles/look.glsl"
#include "shared/laser.h"

PARAMETERS(laser_parameters);

READS(lasers);
READS(trails);
READS(motion);
READS(state);
READS(guise);

const float HALO_WIDTHS = 1.5;
const float MIN_HALO_PIXELS = 3.0;

vec4 beam(uint laser, laser_shape shape, bullet_motion motion, bullet_state state) {
    laser_pose pose = fetch(lasers, laser).pose;
    vec2 axis = angle_vector(angle_before(pose.angle, pose.angle - pose.swung_from, lag_of(state)));
    vec2 from = centre_of(motion, state);
    uint span =
        lag_of(state) > 0.0 ? span_in_swing(shape, pose.slot) : lit_part(shape, pose.slot).span;
    return vec4(from, from + frame_turn(frame, axis) * fixed_to_field(ivec2(span)).x * frame.scale);
}

// Where the head was `ago` ticks before the last.
vec2 node(uint laser, uint ago, bullet_motion motion) {
    ivec2 words = ago == 0u ? motion.position : fetch(trails, trail_node(laser, frame.tick - ago));
    return frame_pixel(frame, fixed_to_field(words));
}

// Segment `index` spans from that many ticks ago to one more, cut to the part of the trail that
// exists at the moment drawn. Returns whether anything is left of it.
bool trail(uint laser, uint index, laser_shape shape, bullet_motion motion, bullet_state state,
           out vec4 ends) {
    uint lived = frame.tick + 1u - state.first_tick;
    float head = lag_of(state);
    vec2 span = vec2(head, min(head + float(shape.span), float(lived))) - float(index);
    vec2 newer = node(laser, min(index, lived), motion);
    vec2 older = node(laser, min(index + 1u, lived), motion);
    ends = mix(newer.xyxy, older.xyxy, clamp(span, 0.0, 1.0).xxyy);
    return index == 0u || span.y > 0.0;
}

#ifdef OWN_ART
vec2 ribbon_corner(uint laser, uint index, laser_shape shape, bullet_motion motion,
                   bullet_state state, vec4 ends);
#endif

void main() {
    uint laser = uint(gl_InstanceID);
    uint index = uint(gl_VertexID / QUAD_VERTICES);
    laser_shape shape = fetch(lasers, laser).shape;
    uint slot = shape.kind != 0u ? fetch(lasers, laser).pose.slot : 0u;
    slot = min(slot, uint(textureSize(reads_state)) - 1u);
    bullet_motion motion = fetch(motion, slot);
    bullet_state state = fetch(state, slot);

    bool outlines = given().draws == LASER_DRAWS_OUTLINES;
    bool warns = laser_warns(shape, state.first_tick, frame.tick);
    bool real =
        shape.kind != 0u && bullet_visible(state, frame.tick) && has(state.flags, BULLET_LASER) &&
        (outlines ? !warns && !has(state.flags, BULLET_HARMLESS)
                  : has(state.flags, BULLET_FRIENDLY) == (given().draws == LASER_DRAWS_SHOTS));
    vec4 ends = beam(laser, shape, motion, state);
    bool exists =
        shape.kind == LASER_CURVED ? trail(laser, index, shape, motion, state, ends) : index == 0u;

    float half_width = fixed_to_field(ivec2(shape.half_width)).x * frame.scale;
    float halo = max(HALO_WIDTHS * half_width, MIN_HALO_PIXELS);
    vec2 corner = quad_corner();
    vec2 place = (corner.x < 0.0 ? ends.xy : ends.zw) +
                 from_axis(corner * (half_width + halo), direction_of(ends.zw - ends.xy));
    segment.from = ends.xy;
    segment.to = ends.zw;
    segment.tint = tint_of(state.flags);
    segment.warns = float(warns);
    segment.opacity = opacity_of(drawn_guise(slot));
    segment.half_width = half_width;
    segment.halo = halo;
    segment.pixel = place;
    bool shows_sprite = has(look_flags(state), LOOK_OWN_BEAM) && !warns && !outlines;
#ifdef OWN_ART
    place = ribbon_corner(laser, index, shape, motion, state, ends);
    exists = exists && shows_sprite;
#else
    exists = exists && !shows_sprite;
#endif
    vec4 clip = frame_clip(frame, place) * vec4(1.0, outlines ? -1.0 : 1.0, 1.0, 1.0);
    gl_Position = real && exists ? clip : NO_VERTEX;
}
