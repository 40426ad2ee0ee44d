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
    if (value == 0)
        return 0;
    int64_t kept = fixed_from((double)value, fraction_bits - dropped_bits);
    return (uint)(kept == 0 ? 1 : kept) << dropped_bits;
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

static uint wall_rules_of(const ergo_bullet *bullet) {
    if (bullet->on_wall == ERGO_WALL_PASS)
        return WALLING_PASSES;
    return when(bullet->on_wall == ERGO_WALL_BOUNCE || bullet->wall_bounces, WALLING_BOUNCES) |
           (uint)bullet->wall_bounces << WALLING_BOUNCES_SHIFT;
}

static uint fields_in_use(const bullet_fields *fields) {
    uvec4 rows[BULLET_FIELDS];
    memcpy(rows, fields, sizeof rows);
    uint uses = 0;
    for (int i = 0; i < BULLET_FIELDS; i++)
        uses |= when(rows[i].x | rows[i].y | rows[i].z | rows[i].w, USES_FIRST_FIELD << i);
    return uses;
}

static uint look_of(const ergo_bullet *bullet, ergo_style usual_style, ergo_colour usual_colour) {
    return (uint)(bullet->style ? bullet->style : usual_style) |
           (uint)(bullet->colour ? bullet->colour : usual_colour) << BULLET_COLOUR_SHIFT;
}

static uint tag_and_damage_of(const ergo_bullet *bullet) {
    return (uint)bullet->tag | (uint)(bullet->damage ? bullet->damage : 1) << 16;
}

void combat_check(checker *check, const ergo_combat *combat) {
    CHECK_RANGE(check, combat->pierce, 0, ERGO_MAX_PIERCE);
    CHECK_RANGE(check, combat->rehit_ticks, 0, ERGO_MAX_TICKS);
}

static void check_motion(checker *check, const ergo_bullet *b) {
    CHECK_POSITION(check, b->position);
    CHECK_WITHIN(check, b->angle_turns, CHECK_MAX_TURNS);
    CHECK_WITHIN(check, b->speed, ERGO_MAX_SPEED);
    CHECK_WITHIN(check, b->angle_rate_turns, CHECK_MAX_TURNS);
    CHECK_WITHIN(check, b->speed_rate, ERGO_MAX_SPEED);
    CHECK_VECTOR(check, b->velocity, -ERGO_MAX_SPEED, ERGO_MAX_SPEED);
    CHECK_VECTOR(check, b->acceleration, -ERGO_MAX_SPEED, ERGO_MAX_SPEED);
    CHECK_RANGE(check, b->max_speed, 0, ERGO_MAX_SPEED);
    CHECK_RANGE(check, b->min_speed, 0, b->max_speed > 0 ? (double)b->max_speed : ERGO_MAX_SPEED);
    CHECK_RANGE(check, b->drag, 0, 1);
    CHECK_RANGE(check, b->homing_turns, 0, 0.5);
    CHECK_WITHIN(check, b->spin_turns, CHECK_MAX_TURNS);
    CHECK_RANGE(check, b->gravity, 0, ERGO_MAX_GRAVITY);
    CHECK_RANGE(check, b->bounces, 0, ERGO_MAX_BOUNCES);
    CHECK_RANGE(check, b->on_wall, ERGO_WALL_STOP, ERGO_WALL_PASS);
    CHECK_RANGE(check, b->wall_bounces, 0, ERGO_MAX_BOUNCES);
}

static void check_laser(checker *check, const ergo_bullet *b) {
    bool curved = b->laser.kind == ERGO_LASER_CURVED;
    CHECK_RANGE(check, b->laser.kind, ERGO_LASER_NONE, ERGO_LASER_CURVED);
    CHECK_RANGE(check, b->laser.length, 0, curved ? ERGO_MAX_TRAIL_TICKS : ERGO_MAX_SIZE);
    CHECK_RANGE(check, b->laser.width, 0, MAX_LASER_WIDTH);
    CHECK_RANGE(check, b->laser.warning_ticks, 0, ERGO_MAX_TICKS);
    check_that(check, !curved || b->side == ERGO_HOSTILE, "a friendly laser must be straight");
    check_that(check, !b->laser.kind || !(b->pickup || b->combat.rehit_ticks),
               "a laser cannot be a pickup, or have rehit_ticks");
}

void model_check(checker *check, const ergo_bullet *b) {
    check_motion(check, b);
    check_laser(check, b);
    combat_check(check, &b->combat);
    CHECK_RANGE(check, b->scale, 0, ERGO_MAX_SCALE);
    CHECK_RANGE(check, b->opacity, 0, 1);
    CHECK_RANGE(check, b->delay_ticks, 0, ERGO_MAX_TICKS);
    CHECK_RANGE(check, b->lifetime_ticks, 0, ERGO_MAX_TICKS);
    CHECK_RANGE(check, b->side, ERGO_HOSTILE, ERGO_FRIENDLY);
    CHECK_RANGE(check, b->tag, 0, ERGO_MAX_TAG);
    CHECK_RANGE(check, b->damage, 0, ERGO_MAX_DAMAGE);
}

bullet_combat combat_of(const ergo_combat *combat) {
    return (bullet_combat){
        .teams = combat->hits,
        .hits_left = combat->pierce ? (uint)combat->pierce + 1 : 0,
        .rehit_ticks = (uint)combat->rehit_ticks,
        .flags = when(combat->report_end, COMBAT_REPORTS_END),
    };
}

uint combat_uses(const ergo_combat *combat) {
    uint uses = uses_of(when(combat->pierce || combat->rehit_ticks, BULLET_PIERCING),
                        (bullet_traits){0}, combat_of(combat));
    return uses | when(uses, USES_FIELD(combat));
}

_Static_assert(MOST_SCALE == ERGO_MAX_SCALE * GUISE_ONE && MOST_TRAIL_TICKS == ERGO_MAX_TRAIL_TICKS,
               "the header and the shaders agree");

static bullet_guise guise_of(const ergo_bullet *bullet) {
    int scale = bullet->scale > 0 ? fixed_length((double)bullet->scale) : GUISE_ONE;
    int opacity = bullet->opacity > 0 ? fixed_length((double)bullet->opacity) : GUISE_ONE;
    return guise_with_opacity(guise_with_scale(no_guise(), scale), opacity);
}

scale_range scales_with(scale_range range, scale_range more) {
    return (scale_range){int_min(range.least_growth, more.least_growth),
                         int_max(range.most_growth, more.most_growth)};
}

// Of how a bullet moves and fights, a pickup keeps only its first velocity.
static bullet_model pickup_model(const ergo_bullet *bullet) {
    bullet_combat rules = {.flags =
                               COMBAT_PICKUP | when(bullet->combat.report_end, COMBAT_REPORTS_END)};
    bullet_fields fields = {.combat = rules, .guise = guise_of(bullet)};
    return (bullet_model){
        .flags = look_of(bullet, ERGO_STYLE_STAR, ERGO_COLOUR_YELLOW) | BULLET_HARMLESS,
        .tag_and_damage = tag_and_damage_of(bullet),
        .uses = USES_PICKUPS | USES_ENDS | fields_in_use(&fields),
        .fields = fields,
    };
}

bullet_model model_of(const ergo_bullet *bullet, bool has_rates) {
    if (bullet->pickup)
        return pickup_model(bullet);
    bool friendly = bullet->side == ERGO_FRIENDLY;
    bullet_traits traits = traits_of(bullet);
    bullet_model model = {
        .tag_and_damage = tag_and_damage_of(bullet),
        .fields.rates = {fixed_angle((double)bullet->angle_rate_turns),
                         fixed_speed((double)bullet->speed_rate),
                         fixed_velocity(bullet->acceleration)},
        .fields.traits = traits_pack(traits),
        .fields.combat = combat_of(&bullet->combat),
        .fields.walling.flags = wall_rules_of(bullet),
        .fields.guise = guise_of(bullet),
        .laser = shape_of(&bullet->laser),
    };
    if (model.fields.guise.growth != 0)
        model.laser =
            laser_in_guise(model.laser, guise_with_laser(model.fields.guise, model.laser));
    uint fields = fields_in_use(&model.fields) | when(has_rates, USES_RATES);
    bool is_laser = bullet->laser.kind != ERGO_LASER_NONE;
    bool steered = has(fields, USES_RATES) || traits.homing || traits.max_speed || traits.bounces ||
                   traits.drag;
    bool pierces = bullet->piercing || bullet->combat.pierce || bullet->combat.rehit_ticks;
    model.flags = (friendly ? look_of(bullet, ERGO_STYLE_BOLT, ERGO_COLOUR_CYAN) | BULLET_FRIENDLY
                            : look_of(bullet, ERGO_STYLE_ORB, ERGO_COLOUR_RED)) |
                  when(pierces, BULLET_PIERCING) | when(steered, BULLET_STEERED) |
                  when(is_laser, BULLET_LASER) | when(traits.gravity != 0, BULLET_FALLS);
    model.flags = flags_in_guise(model.flags, model.fields.guise);
    model.uses = uses_of(model.flags, traits, model.fields.combat) | fields |
                 when(is_laser, USES_TRAITS) |
                 when(bullet->laser.kind == ERGO_LASER_CURVED, USES_TRAILS);
    return model;
}
