// Which way a bullet points.
#include "bullets/facing.glsl"
#include "render/styles/look.glsl"

READS(traits);

vec2 travel_of(uint slot, bullet_motion motion, bullet_guise own) {
    uint angle;
    ivec2 facing = facing_at(slot, motion, own, angle);
    return facing != ivec2(0) ? normalize(vec2(facing)) : angle_vector(angle);
}

vec2 sprite_axis(uint slot, bullet_motion motion, bullet_state state, bullet_guise own) {
    uint spin = traits_unpack(fetch(traits, slot)).extra << 16;
    uint turned = angle_before(spin * (frame.tick + 1u - state.first_tick), spin, lag_of(state));
    vec2 travel = travel_of(slot, motion, own);
    travel = has(look_flags(state), LOOK_UPRIGHT) ? vec2(1.0, 0.0) : frame_turn(frame, travel);
    return spin == 0u ? travel : from_axis(angle_vector(turned), travel);
}
