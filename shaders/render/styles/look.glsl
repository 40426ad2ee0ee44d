// Where a bullet is in this frame, and what it looks like, in pixels.
#include "render/common/frame.glsl"
#include "render/common/geometry.glsl"
#include "shared/bullet.h"
#include "shared/look.h"

READS(looks);
READS(style_tints);

const float FLARE_TICKS = 9.0;
const float FLARE_GROWTH = 0.7;

// Filtering spreads a sprite this far past its texels, and makes its core this much less opaque.
const float FRINGE_PIXELS = 0.6;
const float CORE_INSET_PIXELS = 0.35;

// Covers what differs between two shaders' arithmetic, and the rasteriser's snapping.
const float SLACK_PIXELS = 0.07;

struct look {
    uint channel;
    bool is_dot;
    float flare; // from 1 at birth to 0
    float dot_radius;
    vec2 cell;   // half its size
    vec2 bounds; // it leaves every pixel outside this half box untouched,
    float reach; // and every pixel further out than this
    vec3 core;   // it replaces every pixel in this capsule: from x to y, with radius z
    uint layer;
};

uvec4 look_row(uint flags, uint row) {
    return fetch(looks, bullet_style(flags) * LOOK_ROWS + row);
}

// The ticks since it appeared, at the moment that is drawn.
float drawn_age(bullet_state state) {
    return max(float(frame.tick + 1u - state.first_tick) - frame.lag, 0.0);
}

look look_of(bullet_state state) {
    uvec4 extent = look_row(state.flags, LOOK_EXTENT);
    uvec4 core = look_row(state.flags, LOOK_CORE);
    vec3 sizes = uintBitsToFloat(extent.xyz) * frame.scale;
    bool friendly = has(state.flags, BULLET_FRIENDLY);
    float youth = has(extent.w, LOOK_FLARES) ? max(1.0 - drawn_age(state) / FLARE_TICKS, 0.0) : 0.0;

    look l;
    l.channel = friendly ? CHANNEL_SHOTS : extent.w & LOOK_CHANNEL_MASK;
    l.is_dot = !friendly && sizes.x < DOT_PIXELS;
    l.flare = youth * youth;
    l.dot_radius = max(sizes.z, 0.5);
    float growth = 1.0 + FLARE_GROWTH * l.flare;
    vec4 boxes = uintBitsToFloat(look_row(state.flags, LOOK_BOXES)) * (frame.scale * growth);
    l.cell = boxes.xy;
    l.bounds = boxes.zw + FRINGE_PIXELS;
    l.reach = sizes.y * growth + FRINGE_PIXELS;
    l.core = uintBitsToFloat(core.xyz) * (frame.scale * growth) - vec3(0.0, 0.0, CORE_INSET_PIXELS);
    l.layer =
        (core.w & 0xFFFFu) + (max(bullet_colour(state.flags), 1u) - 1u) % max(core.w >> 16, 1u);
    return l;
}

vec3 tint_of(uint flags) {
    uint row = bullet_style(flags) * LOOK_COLOURS + bullet_colour(flags);
    return uintBitsToFloat(fetch(style_tints, row).xyz);
}

// A newborn's move is the one to come, so it stays put.
float lag_of(bullet_state state) {
    return state.first_tick <= frame.tick ? frame.lag : 0.0;
}

vec2 centre_of(bullet_motion motion, bullet_state state) {
    precise vec2 field =
        fixed_to_field(motion.position) - lag_of(state) * fixed_to_field(motion.move);
    precise vec2 pixel = field * frame.scale + frame.offset;
    return pixel;
}

bool has_sprite(bullet_state state) {
    return bullet_visible(state, frame.tick) && !has(state.flags, BULLET_LASER);
}

bool in_window(vec2 centre, float reach) {
    return all(greaterThan(centre + reach, vec2(frame.window.xy))) &&
           all(lessThan(centre - reach, vec2(frame.window.zw)));
}

// The first and last pixels of the window whose centres are in this box.
ivec4 pixels_in(vec2 low, vec2 high) {
    return ivec4(max(ivec2(ceil(low - 0.5)), frame.window.xy),
                 min(ivec2(floor(high - 0.5)), frame.window.zw - 1));
}
