#include "language/bulletml/traits.h"

#include "language/text/number.h"
#include "language/text/text.h"

#include <string.h>

enum {
    MOST_SLIPS = 1 // in a name that is taken for a misspelt built-in one
};

static ergo_code assume_style(tree_reader *reader, int line, const char *name,
                              tree_extras *extras) {
    traits_set(extras, TRAIT_STYLE, ERGO_STYLE_ORB);
    for (const assumed_style *known = reader->assumed_styles; known; known = known->next)
        if (strcmp(known->name, name) == 0)
            return ERGO_OK;
    if (++reader->assumed_count >= ERGO_MAX_STYLES)
        return REFUSE(reader, line, "it names more styles than a world can have");
    assumed_style *made = tree_storage_take(&reader->scratch, sizeof *made);
    if (!made)
        return reader_out_of_memory(reader);
    *made = (assumed_style){name, line, reader->assumed_styles};
    reader->assumed_styles = made;
    return ERGO_OK;
}

static ergo_code read_style(tree_reader *reader, int line, const char *text, tree_extras *extras) {
    ergo_style style = style_named(reader->styles, text);
    if (style) {
        traits_set(extras, TRAIT_STYLE, style);
        return ERGO_OK;
    }
    text_nearest nearest = {.written = text};
    styles_offer(reader->styles, &nearest);
    bool may_be_own = !reader->styles && style_name_is_sound(text);
    if (may_be_own && nearest.distance > MOST_SLIPS)
        return assume_style(reader, line, text, extras);
    return REFUSE(
        reader, line, "unknown ergo:style \"%s\"; the nearest known one is \"%s\"%s",
        text_excerpt_of(text).text, nearest.name,
        may_be_own
            ? " (a check cannot know the game's own styles, and takes one so close for a slip)"
            : "");
}

static ergo_code read_laser(tree_reader *reader, int line, const char *text, tree_extras *extras) {
    bool curved = text_is(text, "curved");
    if (!curved && !text_is(text, "straight"))
        return REFUSE(reader, line, "unknown ergo:laser \"%s\"; expected straight or curved",
                      text_excerpt_of(text).text);
    traits_set_laser(extras, curved ? ERGO_LASER_CURVED : ERGO_LASER_STRAIGHT);
    return ERGO_OK;
}

static ergo_code read_walls(tree_reader *reader, int line, const char *text, tree_extras *extras) {
    for (ergo_wall_response response = ERGO_WALL_STOP; response <= ERGO_WALL_PASS; response++)
        if (text_is(text, traits_walls_name(response))) {
            traits_set(extras, TRAIT_WALLS, response);
            return ERGO_OK;
        }
    return REFUSE(reader, line, "unknown ergo:walls \"%s\"; expected stop, bounce or pass",
                  text_excerpt_of(text).text);
}

static bool scan_in_range(const char *text, const trait_range *allowed, double *value) {
    text = text_skip_blanks(text);
    const char *digits = text + (*text == '-' || *text == '+');
    const char *end = number_scan(digits, value);
    if (end == digits || *text_skip_blanks(end))
        return false;
    if (*text == '-')
        *value = 0 - *value;
    return traits_allow(allowed, *value);
}

static ergo_code read_number(tree_reader *reader, int line, tree_trait trait, const char *text,
                             tree_extras *extras) {
    const char *name = traits_name(trait);
    bool curved = (int)extras->trait[TRAIT_LASER] == ERGO_LASER_CURVED;
    if (trait > TRAIT_LASER && !extras->has_trait[TRAIT_LASER])
        return REFUSE(reader, line, "ergo:%s needs ergo:laser on the same element", name);
    if (trait == TRAIT_LASER_WARNING && curved)
        return REFUSE(reader, line, "ergo:%s is only for a straight laser", name);
    bool is_trail = trait == TRAIT_LASER_LENGTH && curved;
    const trait_range *allowed = traits_range(extras, trait);
    double value = 0;
    if (!scan_in_range(text, allowed, &value))
        return REFUSE(reader, line, "ergo:%s is \"%s\"; expected %s%s", name,
                      text_excerpt_of(text).text, allowed->words,
                      is_trail ? ", the ticks of a curved laser's trail" : "");
    traits_set(extras, trait, value);
    return ERGO_OK;
}

ergo_code traits_read(tree_reader *reader, int line, const char *const values[TRAIT_COUNT],
                      tree_extras *extras) {
    // In this order a laser's kind is known before its other traits are read.
    for (tree_trait trait = 0; trait < TRAIT_COUNT; trait++) {
        if (!values[trait])
            continue;
        if (trait == TRAIT_STYLE)
            TRY(read_style(reader, line, values[trait], extras));
        else if (trait == TRAIT_WALLS)
            TRY(read_walls(reader, line, values[trait], extras));
        else if (trait == TRAIT_LASER)
            TRY(read_laser(reader, line, values[trait], extras));
        else
            TRY(read_number(reader, line, trait, values[trait], extras));
    }
    if (traits_speeds_conflict(extras->trait[TRAIT_MIN_SPEED], extras->trait[TRAIT_MAX_SPEED]))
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
        traits_speeds_conflict(merged(fire->extras, bullet->extras, TRAIT_MIN_SPEED),
                               merged(fire->extras, bullet->extras, TRAIT_MAX_SPEED)))
        return REFUSE(reader, fire->line,
                      "ergo:min-speed is above ergo:max-speed once this <fire> is combined with "
                      "its <bullet> on line %d",
                      bullet->line);
    return ERGO_OK;
}
