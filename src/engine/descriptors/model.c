#include "descriptors/model.h"

#include "descriptors/units.h"

#include <string.h>

_Static_assert(LASER_STRAIGHT == ERGO_LASER_STRAIGHT && LASER_CURVED == ERGO_LASER_CURVED &&
                   LASER_HIT_TICKS == ERGO_LASER_HIT_TICKS &&
                   LASER_GRAZE_TICKS == ERGO_LASER_GRAZE_TICKS,
               "the header and the shaders agree");

static double or_default(float value, double fallback) {
    return value != 0 ? (double)value : fallback;
}

static laser_shape shape_of(const ergo_laser *laser) {
    if (laser->kind == ERGO_LASER_NONE)
        return (laser_shape){0};
    bool curved = laser->kind == ERGO_LASER_CURVED;
    double length = or_default(laser->length, curved ? DEFAULT_TRAIL_TICKS : DEFAULT_BEAM_PIXELS);
    return (laser_shape){laser->kind, curved ? (uint)ceil(length) : (uint)fixed_length(length),
                         (uint)fixed_length(or_default(laser->width, DEFAULT_LASER_WIDTH) / 2),
                         curved ? 0 : (uint)laser->warning_ticks};
}

// Rounded to the bits that a trait keeps, and never down to nothing.
static uint coarse(float value, int fraction_bits, int dropped_bits) {
    int64_t kept = fixed_from((double)value, fraction_bits - dropped_bits);
    return (uint)(kept == 0 && value > 0 ? 1 : kept) << dropped_bits;
}

static bullet_traits traits_of(const ergo_bullet *bullet) {
    bool limited = bullet->min_speed != 0 || bullet->max_speed != 0;
    float most = bullet->max_speed != 0 ? bullet->max_speed : ERGO_MAX_SPEED;
    return (bullet_traits){
        .min_speed = (int)coarse(bullet->min_speed, SPEED_BITS, LIMIT_DROPPED_BITS),
        .max_speed = limited ? (int)coarse(most, SPEED_BITS, LIMIT_DROPPED_BITS) : 0,
        .bounces = (uint)bullet->bounces,
        .drag = uint_min(coarse(bullet->drag, DRAG_BITS, 0), (1u << DRAG_BITS) - 1),
        .gravity = coarse(bullet->gravity, GRAVITY_BITS, 0),
        .homing = coarse(bullet->homing_turns, 32, HOMING_DROPPED_BITS),
        .extra = bullet->laser.kind ? 0 : (uint)fixed_from((double)bullet->spin_turns, 16) & 0xFFFF,
    };
}

static uint when(bool condition, uint bits) {
    return condition ? bits : 0;
}

static uint fields_in_use(const bullet_fields *fields) {
    uvec4 rows[BULLET_FIELDS];
    memcpy(rows, fields, sizeof rows);
    uint uses = 0;
    for (int i = 0; i < BULLET_FIELDS; i++)
        uses |= when(rows[i].x | rows[i].y | rows[i].z | rows[i].w, (uint)USES_FIRST_FIELD << i);
    return uses;
}

bullet_model model_of(const ergo_bullet *bullet, bool has_rates) {
    bool friendly = bullet->side == ERGO_FRIENDLY;
    bullet_traits traits = traits_of(bullet);
    bullet_model model = {
        .tag_and_damage = (uint)bullet->tag | (uint)(bullet->damage ? bullet->damage : 1) << 16,
        .fields.rates = {fixed_angle((double)bullet->angle_rate_turns),
                         fixed_speed((double)bullet->speed_rate),
                         fixed_velocity(bullet->acceleration)},
        .fields.traits = traits_pack(traits),
        .laser = shape_of(&bullet->laser),
    };
    uint fields = fields_in_use(&model.fields) | when(has_rates, USES_RATES);
    bool is_laser = bullet->laser.kind != ERGO_LASER_NONE;
    bool seeks = traits.homing || traits.max_speed;
    bool steered = has(fields, USES_RATES) || seeks || traits.bounces || traits.drag;

    ergo_style usual_style = friendly ? ERGO_STYLE_BOLT : ERGO_STYLE_ORB;
    ergo_colour usual_colour = friendly ? ERGO_COLOUR_CYAN : ERGO_COLOUR_RED;
    model.flags = (uint)(bullet->style ? bullet->style : usual_style) |
                  (uint)(bullet->colour ? bullet->colour : usual_colour) << BULLET_COLOUR_SHIFT |
                  when(friendly, BULLET_FRIENDLY) | when(bullet->piercing, BULLET_PIERCING) |
                  when(steered, BULLET_STEERED) | when(seeks, BULLET_SEEKS) |
                  when(is_laser, BULLET_LASER) | when(traits.gravity != 0, BULLET_FALLS);
    model.uses = when(steered, USES_STEERING) | when(traits.bounces != 0, USES_BOUNCES) |
                 when(traits.homing != 0, USES_HOMING) | when(traits.max_speed != 0, USES_LIMITS) |
                 when(friendly, USES_SHOTS) | when(traits.gravity != 0, USES_GRAVITY) | fields |
                 when(is_laser, USES_LASERS | USES_TRAITS) |
                 when(is_laser && friendly, USES_FRIENDLY_LASERS) |
                 when(bullet->piercing, USES_PIERCING) |
                 when(bullet->laser.kind == ERGO_LASER_CURVED, USES_TRAILS);
    return model;
}
