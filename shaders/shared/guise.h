// How a bullet differs from its style: in size, in opacity, and in the size of its laser. It is one
// of the bullet_fields, so zeros mean that it does not.
#ifndef SHARED_GUISE_H
#define SHARED_GUISE_H

#include "shared/bullet.h"
#include "shared/laser.h"
#include "shared/sweep.h"

// Scales and opacities are 16.16.
#define GUISE_ONE 65536
#define MOST_SCALE (16 * GUISE_ONE)

// Below these it is too faint or too small to see, and so harmless.
#define HARMFUL_OPACITY (GUISE_ONE / 2)
#define HARMFUL_SCALE (GUISE_ONE / 8)

#define LEAST_LASER_WIDTH (PIXEL / 2)
#define MOST_LASER_WIDTH (256 * PIXEL)
#define MOST_TRAIL_TICKS 63

#define GUISE_ATTACHED 0x80000000u
#define ATTACHED_MARGIN (1024 * PIXEL) // beyond the world's own

RECORD(bullet_guise) {
    int growth;         // its scale, less one
    uint fade_and_flag; // one, less its opacity; and GUISE_ATTACHED
    int laser_length;   // 16.16 pixels or ticks
    int laser_width;    // before scaling; 0 if the laser's record keeps its size for good
};

// What a bullet's scale and opacity were before its script changed them, and its style before that
// or the host did. Hits need that to tell whether it has entered a target, and frames to show it
// between two ticks.
RECORD(former_guise) {
    int growth;
    uint fade_and_flag;
    uint tick;  // of the change; in any other this counts for nothing
    uint style; // with the low bits of its own tick above it
};

BUFFER(former_guises, former_guise, 1, slot, STATE | OPTIONAL)

// At the start of tick `now`.
SHARED bullet_guise guise_before(bullet_guise own, former_guise former, uint now) {
    bool has_changed = former.tick == now && now != 0u;
    own.growth = has_changed ? former.growth : own.growth;
    own.fade_and_flag = has_changed ? former.fade_and_flag : own.fade_and_flag;
    return own;
}

// A bullet's flags, with the style that it had at the start of tick `now`.
SHARED uint flags_before(uint flags, former_guise former, uint now) {
    bool has_changed = former.style != 0u && former.style - now * STYLE_COUNT < STYLE_COUNT;
    return has_changed ? (flags & ~BULLET_STYLE_MASK) | bullet_style(former.style) : flags;
}

// What former_guise.style is to be before a change in that tick.
SHARED uint style_noted(uint flags, former_guise former, uint now) {
    return now * STYLE_COUNT + bullet_style(flags_before(flags, former, now));
}

// The same for one that has other foes from that tick on. To them it had no style before.
SHARED uint newcomer_noted(uint now) {
    return now * STYLE_COUNT;
}

SHARED bullet_guise no_guise(void) {
    bullet_guise none = {0, 0u, 0, 0};
    return none;
}

SHARED int guise_scale(bullet_guise own) {
    return own.growth + GUISE_ONE;
}

SHARED int guise_opacity(bullet_guise own) {
    return GUISE_ONE - to_int(own.fade_and_flag & ~GUISE_ATTACHED);
}

SHARED bool guise_is_attached(bullet_guise own) {
    return has(own.fade_and_flag, GUISE_ATTACHED);
}

SHARED bullet_guise guise_with_scale(bullet_guise own, int scale) {
    own.growth = int_clamp(scale, 0, MOST_SCALE) - GUISE_ONE;
    return own;
}

SHARED bullet_guise guise_with_opacity(bullet_guise own, int opacity) {
    own.fade_and_flag = (own.fade_and_flag & GUISE_ATTACHED) |
                        to_uint(GUISE_ONE - int_clamp(opacity, 0, GUISE_ONE));
    return own;
}

SHARED bullet_guise guise_attached(bullet_guise own, bool is_attached) {
    own.fade_and_flag = (own.fade_and_flag & ~GUISE_ATTACHED) | (is_attached ? GUISE_ATTACHED : 0u);
    return own;
}

SHARED bool guise_is_unseen(bullet_guise own) {
    return guise_opacity(own) < HARMFUL_OPACITY || guise_scale(own) < HARMFUL_SCALE;
}

// The flags of a bullet that is no pickup, in that guise.
SHARED uint flags_in_guise(uint flags, bullet_guise own) {
    return (flags & ~BULLET_HARMLESS) | (guise_is_unseen(own) ? BULLET_HARMLESS : 0u);
}

// Rounded down, and at most the largest size that can be swept.
SHARED int size_scaled(int size, int scale) {
    uvec2 product = wide_mul_uint(to_uint(size), to_uint(scale));
    return product.y >= to_uint(SWEEP_LIMIT >> 16) ? SWEEP_LIMIT
                                                   : to_int(product.y << 16 | product.x >> 16);
}

SHARED style_hitbox hitbox_scaled(style_hitbox shape, int scale) {
    style_hitbox scaled = {
        ivec2(size_scaled(shape.half_size.x, scale), size_scaled(shape.half_size.y, scale)),
        size_scaled(shape.half_length, scale), size_scaled(shape.radius, scale)};
    return scaled;
}

// From now on the guise has the say in the laser's size.
SHARED bullet_guise guise_with_laser(bullet_guise own, laser_shape shape) {
    own.laser_length =
        to_int(shape.kind == LASER_CURVED ? shape.span << POSITION_BITS : shape.span);
    own.laser_width = to_int(2u * shape.half_width);
    return own;
}

// The scale widens a laser and leaves its length alone.
SHARED laser_shape laser_in_guise(laser_shape shape, bullet_guise own) {
    int ticks = int_clamp((own.laser_length + PIXEL / 2) >> POSITION_BITS, 1, MOST_TRAIL_TICKS);
    int width = int_min(size_scaled(own.laser_width, guise_scale(own)), MOST_LASER_WIDTH);
    laser_shape sized = {shape.kind, to_uint(shape.kind == LASER_CURVED ? ticks : own.laser_length),
                         to_uint(width / 2), shape.warning_ticks};
    return own.laser_width != 0 ? sized : shape;
}

#endif
