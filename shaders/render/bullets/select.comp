// Reads the bullets and, when culling, the covers. Marks each bullet that needs a quad in its
// channel, and writes its pose to `scratch`.
#include "gpu/mark.glsl"
#include "render/bullets/heading.glsl"
#include "render/bullets/pose.glsl"
#include "render/bullets/tally.glsl"
#include "render/culling/open.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(motion);
READS(state);
WRITES(packed_pose, scratch);

void main() {
    uint slot = gl_GlobalInvocationID.x;
    bullet_state state = fetch(state, slot);
    bullet_motion motion = fetch(motion, slot);
    bullet_guise own = drawn_guise(slot);
    look l = look_of(state, own);
    pose p = pose(centre_of(motion, state), vec2(1.0, 0.0), ivec4(0));
    if (!has_sprite(state) || l.is_dot || l.opacity == 0.0 || !in_window(p.centre, l.reach))
        return;

    uint plane = plane_of(l, slot);
    bool culls = plane != 0u && l.reach <= max_reach();
    float reach = l.reach + ROUNDING_PIXELS;
    ivec4 blocks = blocks_in(p.centre - reach, p.centre + reach);
    bool hidden = culls && tiles_hide(blocks, plane);
    if (!hidden)
        p.axis = sprite_axis(slot, motion, state, own);
    if (culls && !hidden) {
        ivec4 open = open_blocks(blocks, l, p.centre, p.axis, plane);
        hidden = open.x > open.z;
        p.shown =
            (ivec4(open.xy, open.zw + 1) << culling.block_shift) - ivec2(floor(p.centre)).xyxy;
    }

    if (hidden) {
        tally(slot, TALLY_CULLED);
    } else {
        scratch[slot] = pose_pack(p);
        mark(slot, l.channel);
    }
}
