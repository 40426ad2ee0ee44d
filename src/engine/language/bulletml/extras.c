#include "language/bulletml/extras.h"

#include "language/bulletml/expression.h"
#include "language/bulletml/traits.h"
#include "language/text/text.h"

#include <ergo/style.h>

#include <stdio.h>
#include <string.h>

// One numbering for all attributes: those of a shot, those of a volley, then the traits.
enum {
    RING = SHOT_COUNT,
    FAN,
    SPREAD,
    STACK,
    SPEED_STEP,
    FIRST_TRAIT,
    ATTRIBUTE_COUNT = FIRST_TRAIT + TRAIT_COUNT,
};

static const char *const expression_names[FIRST_TRAIT] = {
    [SHOT_COLOUR] = "colour",
    [SHOT_DELAY] = "delay",
    [SHOT_LIFETIME] = "lifetime",
    [SHOT_TURN_RATE] = "turn-rate",
    [SHOT_SPEED_RATE] = "speed-rate",
    [SHOT_ACCEL_X] = "accel-x",
    [SHOT_ACCEL_Y] = "accel-y",
    [SHOT_SCALE] = "scale",
    [SHOT_OPACITY] = "opacity",
    [RING] = "ring",
    [FAN] = "fan",
    [SPREAD] = "spread",
    [STACK] = "stack",
    [SPEED_STEP] = "speed-step",
};

typedef struct {
    tree_reader *reader;
    int line;
    const char *values[ATTRIBUTE_COUNT]; // NULL when absent
} attribute_set;

static const char *name_of(int id) {
    return id < FIRST_TRAIT ? expression_names[id] : traits_name((tree_trait)(id - FIRST_TRAIT));
}

// Returns -1 for an unknown name.
static int find(const char *name) {
    for (int id = 0; id < ATTRIBUTE_COUNT; id++)
        if (strcmp(name, name_of(id)) == 0)
            return id;
    return strcmp(name, "color") == 0 ? SHOT_COLOUR : -1;
}

static ergo_code refuse_unknown(const attribute_set *set, const char *name) {
    text_nearest nearest = {.written = name};
    for (int id = 0; id < ATTRIBUTE_COUNT; id++)
        text_offer(&nearest, name_of(id));
    return REFUSE(set->reader, set->line,
                  "unknown attribute ergo:%s; the nearest known one is ergo:%s",
                  text_excerpt_of(name).text, nearest.name);
}

static ergo_code collect(attribute_set *set, const markup_attribute *attribute, tree_kind kind) {
    const char *name = attribute->name;
    int id = find(name);
    if (id < 0)
        return attribute->is_extra ? refuse_unknown(set, name) : ERGO_OK;
    if (!attribute->is_extra)
        return REFUSE(set->reader, set->line, "attribute %s needs its prefix: write ergo:%s", name,
                      name);
    if (id >= RING && id < FIRST_TRAIT && kind != NODE_FIRE)
        return REFUSE(set->reader, set->line, "ergo:%s belongs on <fire>, not on <bullet>", name);
    if (set->values[id])
        return REFUSE(set->reader, set->line, "ergo:%s is given twice", name_of(id));
    set->values[id] = attribute->value;
    return ERGO_OK;
}

static bool has_any(const attribute_set *set, int first, int end) {
    for (int id = first; id < end; id++)
        if (set->values[id])
            return true;
    return false;
}

static ergo_code read_expression(const attribute_set *set, int id, const tree_expr **result) {
    if (!set->values[id])
        return ERGO_OK;
    char place[32];
    snprintf(place, sizeof place, "ergo:%s", name_of(id));
    return expression_read(set->reader, set->line, place, set->values[id], result);
}

static ergo_code read_colour(const attribute_set *set, const tree_expr **result) {
    const char *text = set->values[SHOT_COLOUR];
    // The only expressions that start with a letter start with a function call.
    if (!text || !text_is_letter(*text_skip_blanks(text)) || strchr(text, '('))
        return read_expression(set, SHOT_COLOUR, result);
    for (int i = 0; i < ERGO_COLOURS; i++)
        if (text_is(text, traits_colour_name(i + 1)))
            return expression_of_number(set->reader, i + 1, result);
    text_nearest nearest = {.written = text};
    for (int i = 0; i < ERGO_COLOURS; i++)
        text_offer(&nearest, traits_colour_name(i + 1));
    return REFUSE(set->reader, set->line,
                  "unknown ergo:colour \"%s\"; the nearest known one is \"%s\"",
                  text_excerpt_of(text).text, nearest.name);
}

static ergo_code check_pair(const attribute_set *set, int first, int second) {
    if (!set->values[first] == !set->values[second])
        return ERGO_OK;
    int given = set->values[first] ? first : second;
    int missing = set->values[first] ? second : first;
    return REFUSE(set->reader, set->line, "ergo:%s needs ergo:%s on the same element",
                  name_of(given), name_of(missing));
}

static ergo_code read_volley(const attribute_set *set, tree_volley *volley) {
    if (set->values[RING] && set->values[FAN])
        return REFUSE(set->reader, set->line, "a <fire> takes ergo:ring or ergo:fan, not both");
    TRY(check_pair(set, FAN, SPREAD));
    TRY(check_pair(set, STACK, SPEED_STEP));
    TRY(read_expression(set, RING, &volley->ring));
    TRY(read_expression(set, FAN, &volley->fan));
    TRY(read_expression(set, SPREAD, &volley->spread));
    TRY(read_expression(set, STACK, &volley->stack));
    return read_expression(set, SPEED_STEP, &volley->speed_step);
}

ergo_code extras_read(tree_reader *reader, const markup_element *element, tree_node *node) {
    attribute_set set = {.reader = reader, .line = element->line};
    for (const markup_attribute *a = element->attributes; a; a = a->next)
        TRY(collect(&set, a, node->kind));
    TRY(read_volley(&set, &node->volley));
    if (!has_any(&set, 0, SHOT_COUNT) && !has_any(&set, FIRST_TRAIT, ATTRIBUTE_COUNT))
        return ERGO_OK;
    tree_extras *extras = tree_storage_take(&reader->kept, sizeof *extras);
    if (!extras)
        return reader_out_of_memory(reader);
    node->extras = extras;
    TRY(read_colour(&set, &extras->shot[SHOT_COLOUR]));
    for (int id = SHOT_COLOUR + 1; id < SHOT_COUNT; id++)
        TRY(read_expression(&set, id, &extras->shot[id]));
    return traits_read(reader, set.line, set.values + FIRST_TRAIT, extras);
}
