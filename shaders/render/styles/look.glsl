// Where a bullet is in this frame, and what it looks like, in pixels.
#include "render/common/frame.glsl"
#include "render/common/geometry.glsl"
#include "render/styles/sprite_cell.glsl"
#include "shared/baking.h"
#include "shared/fields.h"

READS(looks);
READS(style_tints);

const float FLARE_TICKS = 9.0;
const float FLARE_GROWTH = 0.7;

// Filtering spreads own art this far past its texels, and makes its core this much less opaque.
const float FRINGE_PIXELS = 0.5;
const float CORE_INSET_PIXELS = 0.35;

// What differs between two shaders' arithmetic; and that with the rasteriser's snapping.
const float ROUNDING_PIXELS = 0.02;
const float SLACK_PIXELS = 0.07;

struct look {
    uint channel;
    bool is_dot, is_own;
    float flare; // from 1 at birth to 0
    float opacity;
    float dot_radius;
    vec2 cell;        // half its size
    vec2 bounds;      // it leaves every pixel outside this half box untouched,
    float reach;      // and every pixel further out than this
    opaque_core core; // at full opacity it replaces every pixel in this
    uint layer;
};

// The ticks since it appeared, at the moment that is drawn.
float drawn_age(bullet_state state) {
    return max(float(frame.tick + 1u - state.first_tick) - frame.lag, 0.0);
}

READS(guise);
READS(former_guises);

// With its scale and its opacity as they are at the moment that is drawn.
bullet_guise drawn_guise(uint slot) {
    bullet_guise own = fetch(guise, slot);
    bullet_guise before = guise_before(own, fetch(former_guises, slot), frame.tick);
    own.growth += int(float(before.growth - own.growth) * frame.lag);
    own.fade_and_flag += uint(int(float(guise_opacity(own) - guise_opacity(before)) * frame.lag));
    return own;
}

float opacity_of(bullet_guise own) {
    return float(guise_opacity(own)) / float(GUISE_ONE);
}

// How far a sprite's light spreads past its box and past its reach, and its core's inset.
vec3 margins_of(float pixels, bool is_own) {
    // Shaders may round differently, so at the edge of a level this takes the coarser.
    float texel = pixels / float(SPRITE_TEXELS >> sprite_level(0.999 * pixels));
    float filtered =
        frame.filter_reach * max(texel / float(BAKED_FINENESS), pixels / float(SPRITE_TEXELS));
    return is_own ? vec3(FRINGE_PIXELS, FRINGE_PIXELS, CORE_INSET_PIXELS)
                  : texel * vec3(BAKED_FRINGE, BAKED_FRINGE, BAKED_INSET) +
                        filtered * vec3(1.0, 1.415, 1.415);
}

look look_of(bullet_state state, bullet_guise own) {
    style_look style = fetch(looks, bullet_style(state.flags));
    bool friendly = has(state.flags, BULLET_FRIENDLY);
    float youth =
        has(style.flags, LOOK_FLARES) ? max(1.0 - drawn_age(state) / FLARE_TICKS, 0.0) : 0.0;

    look l;
    float own_scale = float(guise_scale(own)) / float(GUISE_ONE);
    float pixels = frame.scale * own_scale;
    l.channel = friendly          ? CHANNEL_SHOTS
                : own.growth != 0 ? look_channel(style.size * own_scale)
                                  : style.flags & LOOK_CHANNEL_MASK;
    l.is_own = has(style.flags, LOOK_OWN);
    l.is_dot = !friendly && !l.is_own && style.size * pixels < DOT_PIXELS;
    // No dot is smaller than a pixel, so one that shrinks to nothing fades as it turns harmless.
    l.opacity = opacity_of(own) * min(own_scale * float(GUISE_ONE / HARMFUL_SCALE), 1.0);
    l.flare = youth * youth;
    l.dot_radius = max(style.ink_radius * pixels, 0.5);
    // A built-in sprite under a pixel would flicker.
    float scale =
        max(pixels * (1.0 + FLARE_GROWTH * l.flare), l.is_own ? 0.0 : 1.0 / max(style.size, 1e-6));
    vec3 margins = margins_of(style.size * scale, l.is_own);
    l.cell = style.half_cell * scale;
    l.bounds = style.bounds * scale + margins.x;
    l.reach = style.reach * scale + margins.y;
    l.core = opaque_core(style.core.from * scale, style.core.to * scale,
                         style.core.radius * scale - margins.z);
    l.layer = (style.layer_and_colours & 0xFFFFu) +
              (max(bullet_colour(state.flags), 1u) - 1u) % max(style.layer_and_colours >> 16, 1u);
    return l;
}

uint look_flags(bullet_state state) {
    return fetch(looks, bullet_style(state.flags)).flags;
}

vec3 tint_of(uint flags) {
    uint row = bullet_style(flags) * LOOK_COLOURS + bullet_colour(flags);
    return fetch(style_tints, row).rgb;
}

// A newborn's move is the one to come, so it stays put.
float lag_of(bullet_state state) {
    return state.first_tick <= frame.tick ? frame.lag : 0.0;
}

vec2 centre_of(bullet_motion motion, bullet_state state) {
    precise vec2 field =
        fixed_to_field(motion.position) - lag_of(state) * fixed_to_field(motion.move);
    precise vec2 turned = field.x * frame.axis + field.y * vec2(-frame.axis.y, frame.axis.x);
    precise vec2 pixel = turned * frame.scale + frame.offset;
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
