#include "language/bulletml/traits.h"

#include "descriptors/model.h"
#include "language/text/number.h"
#include "language/text/text.h"

#include <ergo/style.h>

#define NUMBER(low, high)                                                                          \
    { low, high, false, "a number from " #low " to " #high }
#define INTEGER(low, high)                                                                         \
    { low, high, true, "a whole number from " #low " to " #high }

typedef struct {
    double low, high;
    bool whole;
    const char *words;
} range;

static const struct {
    const char *name;
    range range;
} traits[TRAIT_COUNT] = {
    [TRAIT_STYLE] = {.name = "style"},
    [TRAIT_TAG] = {"tag", INTEGER(0, 65535)},
    [TRAIT_MIN_SPEED] = {"min-speed", NUMBER(0, 1000)},
    [TRAIT_MAX_SPEED] = {"max-speed", NUMBER(0, 1000)},
    [TRAIT_DRAG] = {"drag", NUMBER(0, 1)},
    [TRAIT_SPIN] = {"spin", NUMBER(-180, 180)},
    [TRAIT_HOMING] = {"homing", NUMBER(0, 180)},
    [TRAIT_BOUNCES] = {"bounces", INTEGER(0, 255)},
    [TRAIT_GRAVITY] = {"gravity", NUMBER(0, 64)},
    [TRAIT_LASER] = {.name = "laser"},
    [TRAIT_LASER_LENGTH] = {"laser-length", NUMBER(0, 4096)},
    [TRAIT_LASER_WIDTH] = {"laser-width", NUMBER(0.5, 256)},
    [TRAIT_LASER_WARNING] = {"laser-warning", INTEGER(0, 3600)},
};

static const range trail_ticks = INTEGER(1, 63);

#define NAME(constant, name) name,
static const char *const style_names[ERGO_BUILT_IN_STYLES] = {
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

const char *traits_name(tree_trait trait) {
    return traits[trait].name;
}

static void set(tree_extras *extras, tree_trait trait, double value) {
    extras->has_trait[trait] = true;
    extras->trait[trait] = value;
}

static ergo_code read_style(tree_reader *reader, int line, const char *text, tree_extras *extras) {
    text_nearest nearest = {.written = text};
    for (int style = ERGO_STYLE_DEFAULT + 1; style < ERGO_BUILT_IN_STYLES; style++)
        if (text_is(text, style_names[style])) {
            set(extras, TRAIT_STYLE, style);
            return ERGO_OK;
        }
    for (int style = ERGO_STYLE_DEFAULT + 1; style < ERGO_BUILT_IN_STYLES; style++)
        text_offer(&nearest, style_names[style]);
    return REFUSE(reader, line, "unknown ergo:style \"%s\"; the nearest known one is \"%s\"",
                  text_excerpt_of(text).text, nearest.name);
}

static ergo_code read_laser(tree_reader *reader, int line, const char *text, tree_extras *extras) {
    bool curved = text_is(text, "curved");
    if (!curved && !text_is(text, "straight"))
        return REFUSE(reader, line, "unknown ergo:laser \"%s\"; expected straight or curved",
                      text_excerpt_of(text).text);
    set(extras, TRAIT_LASER, curved ? ERGO_LASER_CURVED : ERGO_LASER_STRAIGHT);
    set(extras, TRAIT_LASER_LENGTH, curved ? DEFAULT_TRAIL_TICKS : DEFAULT_BEAM_PIXELS);
    set(extras, TRAIT_LASER_WIDTH, DEFAULT_LASER_WIDTH);
    set(extras, TRAIT_LASER_WARNING, 0);
    return ERGO_OK;
}

static bool scan_in_range(const char *text, const range *allowed, double *value) {
    text = text_skip_blanks(text);
    const char *digits = text + (*text == '-' || *text == '+');
    const char *end = number_scan(digits, value);
    if (end == digits || *text_skip_blanks(end))
        return false;
    if (*text == '-')
        *value = 0 - *value;
    return *value >= allowed->low && *value <= allowed->high &&
           (!allowed->whole || *value == (int)*value);
}

static ergo_code read_number(tree_reader *reader, int line, tree_trait trait, const char *text,
                             tree_extras *extras) {
    const char *name = traits[trait].name;
    bool curved = (int)extras->trait[TRAIT_LASER] == ERGO_LASER_CURVED;
    if (trait > TRAIT_LASER && !extras->has_trait[TRAIT_LASER])
        return REFUSE(reader, line, "ergo:%s needs ergo:laser on the same element", name);
    if (trait == TRAIT_LASER_WARNING && curved)
        return REFUSE(reader, line, "ergo:%s is only for a straight laser", name);
    bool is_trail = trait == TRAIT_LASER_LENGTH && curved;
    const range *allowed = is_trail ? &trail_ticks : &traits[trait].range;
    double value = 0;
    if (!scan_in_range(text, allowed, &value))
        return REFUSE(reader, line, "ergo:%s is \"%s\"; expected %s%s", name,
                      text_excerpt_of(text).text, allowed->words,
                      is_trail ? ", the ticks of a curved laser's trail" : "");
    set(extras, trait, value);
    return ERGO_OK;
}

static bool speeds_conflict(double min, double max) {
    return max > 0 && min > max;
}

ergo_code traits_read(tree_reader *reader, int line, const char *const values[TRAIT_COUNT],
                      tree_extras *extras) {
    // In this order a laser's kind is known before its other traits are read.
    for (tree_trait trait = 0; trait < TRAIT_COUNT; trait++) {
        if (!values[trait])
            continue;
        if (trait == TRAIT_STYLE)
            TRY(read_style(reader, line, values[trait], extras));
        else if (trait == TRAIT_LASER)
            TRY(read_laser(reader, line, values[trait], extras));
        else
            TRY(read_number(reader, line, trait, values[trait], extras));
    }
    if (speeds_conflict(extras->trait[TRAIT_MIN_SPEED], extras->trait[TRAIT_MAX_SPEED]))
        return REFUSE(reader, line, "ergo:min-speed is above ergo:max-speed");
    return ERGO_OK;
}

static double merged(const tree_extras *fire, const tree_extras *bullet, tree_trait trait) {
    return (bullet->has_trait[trait] ? bullet : fire)->trait[trait];
}

ergo_code traits_check_shot(tree_reader *reader, const tree_node *fire) {
    const tree_node *bullet = fire->first_child;
    if (bullet && bullet->kind == NODE_REFERENCE)
        bullet = bullet->target;
    if (bullet && fire->extras && bullet->extras &&
        speeds_conflict(merged(fire->extras, bullet->extras, TRAIT_MIN_SPEED),
                        merged(fire->extras, bullet->extras, TRAIT_MAX_SPEED)))
        return REFUSE(reader, fire->line,
                      "ergo:min-speed is above ergo:max-speed once this <fire> is combined with "
                      "its <bullet> on line %d",
                      bullet->line);
    return ERGO_OK;
}
