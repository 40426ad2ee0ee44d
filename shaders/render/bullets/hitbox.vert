// Reads the bullets and `hitboxes`. A quad round each slot's hitbox, for the host's framebuffer.
#include "render/bullets/heading.glsl"
#include "render/common/outline.glsl"
#include "render/common/quad.glsl"
#include "shared/ordering.h"

READS(extent);
READS(motion);
READS(state);
READS(hitboxes);

flat out vec3 box; // its half size, and the radius added all round
out vec2 local;

void main() {
    uint slot = uint(gl_InstanceID) * BATCH_QUADS + uint(gl_VertexID / QUAD_VERTICES);
    bool used = slot < read(extent).slots.items;
    slot = used ? slot : 0u;
    bullet_motion motion = fetch(motion, slot);
    bullet_state state = fetch(state, slot);
    style_hitbox hitbox = fetch(hitboxes, bullet_style(state.flags));
    vec4 sizes = vec4(fixed_to_field(hitbox.half_size),
                      fixed_to_field(ivec2(hitbox.half_length, hitbox.radius))) *
                 frame.scale;

    vec2 half_size = sizes.xy + vec2(sizes.z, 0.0);
    vec2 corner = quad_corner() * (half_size + sizes.w + OUTLINE_REACH_PIXELS);
    vec2 axis = hitbox.half_length != 0 ? travel_of(slot, motion) : vec2(1.0, 0.0);
    vec4 clip = frame_clip(frame, centre_of(motion, state) + from_axis(corner, axis));
    box = vec3(half_size, sizes.w);
    local = corner;
    gl_Position = used && has_sprite(state) ? clip * vec4(1.0, -1.0, 1.0, 1.0) : NO_VERTEX;
}
