// Reads the bullets and `hitboxes`. A quad round each slot's hitbox, for the host's framebuffer.
#include "render/bullets/heading.glsl"
#include "render/bullets/hitbox.glsl"
#include "render/common/outline.glsl"
#include "render/common/quad.glsl"
#include "shared/bullet_layer.h"
#include "shared/ordering.h"

READS(extent);
READS(motion);
READS(state);
READS(hitboxes);

void main() {
    uint slot = uint(gl_InstanceID) * BATCH_QUADS + uint(gl_VertexID / QUAD_VERTICES);
    bool used = slot < read(extent).slots.items;
    slot = used ? slot : 0u;
    bullet_motion motion = fetch(motion, slot);
    bullet_state state = fetch(state, slot);
    bullet_guise own = drawn_guise(slot);
    style_hitbox hitbox =
        hitbox_scaled(fetch(hitboxes, bullet_style(state.flags)), guise_scale(own));
    float half_length = fixed_to_field(ivec2(hitbox.half_length)).x * frame.scale;
    float radius = fixed_to_field(ivec2(hitbox.radius)).x * frame.scale;

    vec2 half_size = fixed_to_field(hitbox.half_size) * frame.scale + vec2(half_length, 0.0);
    vec2 corner = quad_corner() * (half_size + radius + OUTLINE_REACH_PIXELS);
    vec2 axis = hitbox.half_length != 0 ? travel_of(slot, motion, own) : vec2(1.0, 0.0);
    vec4 clip =
        frame_clip(frame, centre_of(motion, state) + from_axis(corner, frame_turn(frame, axis)));
    box.half_size = half_size;
    box.radius = radius;
    box.local = corner;
    bool is_unseen = has(flags_in_guise(0u, own), BULLET_HARMLESS);
    gl_Position =
        used && has_sprite(state) && !is_unseen ? clip * vec4(1.0, -1.0, 1.0, 1.0) : NO_VERTEX;
}
