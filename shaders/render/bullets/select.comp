// Reads the bullets and, when culling, the covers. Marks each bullet that needs a quad in its
// channel, and writes its pose to `scratch`.
#include "gpu/mark.glsl"
#include "render/bullets/covers.glsl"
#include "render/bullets/heading.glsl"
#include "render/bullets/pose.glsl"
#include "render/bullets/tally.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(motion);
READS(state);
layout(r32ui) readonly uniform uimage2D covers;
WRITES(packed_pose, scratch);

// The first and last of the blocks that the bullet touches and nothing above it covers.
ivec4 open_blocks(ivec4 blocks, look l, pose p, uint key) {
    float reach = l.reach + SLACK_PIXELS;
    vec2 bounds = l.bounds + SLACK_PIXELS + block_spread() * (abs(p.axis.x) + abs(p.axis.y));
    ivec4 open = ivec4(blocks.zw + 1, blocks.xy - 1);
    ivec2 block = blocks.xy;
    do {
        vec2 offset = block_centre(block) - p.centre;
        vec2 nearest = max(abs(offset) - block_spread(), 0.0);
        if (dot(nearest, nearest) < reach * reach &&
            all(lessThan(abs(to_axis(offset, p.axis)), bounds)) &&
            imageLoad(covers, block).x <= key)
            open = ivec4(min(open.xy, block), max(open.zw, block));
    } while (next_cell(block, blocks));
    return open;
}

void main() {
    uint slot = gl_GlobalInvocationID.x;
    bullet_state state = fetch(state, slot);
    bullet_motion motion = fetch(motion, slot);
    bullet_guise own = fetch(guise, slot);
    look l = look_of(state, own);
    pose p = pose(centre_of(motion, state), vec2(1.0, 0.0), ivec4(0));
    if (!has_sprite(state) || l.is_dot || l.opacity == 0.0 || !in_window(p.centre, l.reach))
        return;

    bool culling = given().culls != 0u && l.channel != CHANNEL_SHOTS && l.reach <= max_reach();
    uint key = key_of(l, slot);
    float reach = l.reach + SLACK_PIXELS;
    ivec4 blocks = blocks_in(p.centre - reach, p.centre + reach);
    bool hidden = culling && tiles_hide(blocks, key);
    if (!hidden)
        p.axis = sprite_axis(slot, motion, state, own);
    if (culling && !hidden) {
        ivec4 open = open_blocks(blocks, l, p, key);
        hidden = open.x > open.z;
        p.shown =
            (ivec4(open.xy, open.zw + 1) << given().block_shift) - ivec2(floor(p.centre)).xyxy;
    }

    if (hidden) {
        tally(slot, TALLY_CULLED);
    } else {
        scratch[slot] = pose_pack(p);
        mark(slot, l.channel);
    }
}
