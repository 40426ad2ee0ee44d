#include "language/traits.h"

#include "descriptors/model.h"

#define NUMBER(low, high)                                                                          \
    { low, high, false, "a number from " #low " to " #high }
#define INTEGER(low, high)                                                                         \
    { low, high, true, "a whole number from " #low " to " #high }

static const struct {
    const char *name;
    trait_range range;
} traits[TRAIT_COUNT] = {
    [TRAIT_STYLE] = {.name = "style"},
    [TRAIT_TAG] = {"tag", INTEGER(0, 65535)},
    [TRAIT_DAMAGE] = {"damage", INTEGER(1, 65535)},
    [TRAIT_MIN_SPEED] = {"min-speed", NUMBER(0, 1000)},
    [TRAIT_MAX_SPEED] = {"max-speed", NUMBER(0, 1000)},
    [TRAIT_DRAG] = {"drag", NUMBER(0, 1)},
    [TRAIT_SPIN] = {"spin", NUMBER(-180, 180)},
    [TRAIT_HOMING] = {"homing", NUMBER(0, 180)},
    [TRAIT_BOUNCES] = {"bounces", INTEGER(0, 255)},
    [TRAIT_GRAVITY] = {"gravity", NUMBER(0, 64)},
    [TRAIT_WALLS] = {.name = "walls"},
    [TRAIT_WALL_BOUNCES] = {"wall-bounces", INTEGER(0, 255)},
    [TRAIT_LASER] = {.name = "laser"},
    [TRAIT_LASER_LENGTH] = {"laser-length", NUMBER(0, 4096)},
    [TRAIT_LASER_WIDTH] = {"laser-width", NUMBER(0.5, 256)},
    [TRAIT_LASER_WARNING] = {"laser-warning", INTEGER(0, 3600)},
};

static const trait_range trail_ticks = INTEGER(1, 63);

#define NAME(constant, name) name,
static const char *const built_in_names[ERGO_BUILT_IN_STYLES] = {
    [ERGO_STYLE_DEFAULT + 1] = ERGO_STYLE_LIST(NAME) // the boxes follow
    "box0",
    "box1",
    "box2",
    "box3",
    "box4",
    "box5",
    "box6",
    "box7",
    "box8",
    "box9",
    "box10",
    "box11",
    "box12",
    "box13",
    "box14",
    "box15",
};

static const char *const colour_names[ERGO_COLOURS] = {ERGO_COLOUR_LIST(NAME)};

const char *traits_name(tree_trait trait) {
    return traits[trait].name;
}

const char *traits_walls_name(ergo_wall_response response) {
    static const char *const names[] = {
        [ERGO_WALL_STOP] = "stop", [ERGO_WALL_BOUNCE] = "bounce", [ERGO_WALL_PASS] = "pass"};
    return names[response];
}

void traits_set(tree_extras *extras, tree_trait trait, double value) {
    extras->has_trait[trait] = true;
    extras->trait[trait] = value;
}

const trait_range *traits_range(const tree_extras *extras, tree_trait trait) {
    bool curved = (int)extras->trait[TRAIT_LASER] == ERGO_LASER_CURVED;
    return trait == TRAIT_LASER_LENGTH && curved ? &trail_ticks : &traits[trait].range;
}

bool traits_allow(const trait_range *range, double value) {
    return value >= range->low && value <= range->high && (!range->whole || value == (int)value);
}

void traits_set_laser(tree_extras *extras, ergo_laser_kind kind) {
    traits_set(extras, TRAIT_LASER, kind);
    traits_set(extras, TRAIT_LASER_LENGTH,
               kind == ERGO_LASER_CURVED ? DEFAULT_TRAIL_TICKS : DEFAULT_BEAM_PIXELS);
    traits_set(extras, TRAIT_LASER_WIDTH, DEFAULT_LASER_WIDTH);
    traits_set(extras, TRAIT_LASER_WARNING, 0);
}

bool traits_speeds_conflict(double min, double max) {
    return max > 0 && min > max;
}

const char *traits_style_name(ergo_style style) {
    return built_in_names[style];
}

const char *traits_colour_name(ergo_colour colour) {
    return colour_names[colour - 1];
}
