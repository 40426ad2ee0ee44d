// laser.vert, for the lasers that show a sprite. Their segments meet edge to edge, as one ribbon.
#define OWN_ART
#include "render/lasers/art.glsl"
#include "render/lasers/laser.vert"
#include "render/styles/art_cell.glsl"

// Which way a trail runs at a node, judged by its neighbours, so that both of its segments agree.
vec2 trail_direction(uint laser, uint ago, uint lived, bullet_motion motion) {
    uint newer = min(max(ago, 1u), max(lived, 1u)) - 1u;
    return direction_of(node(laser, newer, motion) - node(laser, min(ago + 1u, lived), motion));
}

vec2 ribbon_corner(uint laser, uint index, laser_shape shape, bullet_motion motion,
                   bullet_state state, vec4 ends) {
    vec2 corner = quad_corner(), end = corner.x < 0.0 ? ends.xy : ends.zw;
    vec2 axis = direction_of(ends.zw - ends.xy);
    vec2 pixels = max(vec2(distance(ends.xy, ends.zw), 2.0 * segment.half_width), 1e-3);
    vec2 beyond = corner * vec2(1.0, segment.half_width + 1.0); // with room for its soft edges
    float along = 0.5 + corner.x * (0.5 + 1.0 / pixels.x);
    if (shape.kind == LASER_CURVED) {
        uint lived = frame.tick + 1u - state.first_tick;
        float head = lag_of(state), tail = min(head + float(shape.span), float(lived));
        float ago = clamp(float(index) + max(corner.x, 0.0), head, max(tail, head));
        axis = direction_of(mix(trail_direction(laser, index, lived, motion),
                                trail_direction(laser, index + 1u, lived, motion),
                                ago - float(index)));
        along = 1.0 - (ago - head) / max(tail - head, 1e-3);
        beyond.x = 0.0;
        pixels.x = max(length(fixed_to_field(motion.move)) * frame.scale * (tail - head), pixels.y);
    }

    style_art style = art_of(state);
    vec2 texels = max(vec2(art_unpair(style.source.size)), 1.0);
    bool tiled = has(style.flags, ART_TILED) && shape.kind != LASER_CURVED;
    float repeats = tiled ? pixels.x * texels.y / (pixels.y * texels.x) : 1.0;
    art.window = art_window_of(art_cell(style, state), style.flags, pixels / vec2(repeats, 1.0));
    art.tint = style.tint;
    art.pixels = pixels;
    art.repeats = repeats;
    art.place = vec2(along, 0.5 + beyond.y / pixels.y);
    return end + from_axis(beyond, axis);
}
