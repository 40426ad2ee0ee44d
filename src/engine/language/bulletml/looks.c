#include "language/bulletml/looks.h"

#include "basics/count.h"
#include "language/bulletml/expression.h"
#include "language/bulletml/grammar.h"
#include "language/traits.h"

#include <math.h>

// All small, since the file says nothing of their size.
static const ergo_style sprites[] = {ERGO_STYLE_ORB,    ERGO_STYLE_RICE,  ERGO_STYLE_KUNAI,
                                     ERGO_STYLE_PETAL,  ERGO_STYLE_ARROW, ERGO_STYLE_SHARD,
                                     ERGO_STYLE_PELLET, ERGO_STYLE_NEEDLE};

// Of the colours from red to pink, in degrees.
static const double hues[] = {0, 30, 58, 90, 125, 165, 188, 228, 270, 300, 332};
static const double LEAST_SATURATION = 0.25;

static ergo_colour nearest_colour(const double rgb[3]) {
    double most = fmax(rgb[0], fmax(rgb[1], rgb[2]));
    double range = most - fmin(rgb[0], fmin(rgb[1], rgb[2]));
    if (range <= LEAST_SATURATION * fabs(most))
        return ERGO_COLOUR_WHITE;
    int top = rgb[0] == most ? 0 : rgb[1] == most ? 1 : 2, best = 0;
    double hue = 120 * top + 60 * (rgb[(top + 1) % 3] - rgb[(top + 2) % 3]) / range;
    for (int i = 1; i < COUNT_OF(hues); i++)
        if (fabs(remainder(hue - hues[i], 360)) < fabs(remainder(hue - hues[best], 360)))
            best = i;
    return (ergo_colour)(ERGO_COLOUR_RED + best);
}

// `is_known` stays true only if it is a constant.
static ergo_code read_constant(tree_reader *reader, const markup_element *element, double *value,
                               bool *is_known) {
    const tree_expr *expr = NULL;
    TRY(expression_of_element(reader, element, &expr));
    if (!expr || (expression_is_constant(expr, value) && isfinite(*value)))
        return ERGO_OK;
    *is_known = false;
    return reader_remark_on(reader, element->line, "<%s> is ignored unless it is a constant",
                            element->name);
}

// Leaves `colour` alone if the element names none.
static ergo_code read_colour(tree_reader *reader, const markup_element *element,
                             const tree_expr **colour) {
    double rgb[3] = {1, 1, 1};
    bool is_known = true, is_named = false;
    for (int i = 0; i < 3; i++) {
        const markup_element *channel = grammar_child(element, TAG_RED + i);
        is_named |= channel != NULL;
        TRY(read_constant(reader, channel, &rgb[i], &is_known));
    }
    if (!is_known || !is_named || *colour)
        return ERGO_OK;
    return expression_of_number(reader, nearest_colour(rgb), colour);
}

static ergo_code read_sprite(tree_reader *reader, const markup_element *element,
                             tree_extras *extras) {
    double number = 0;
    bool is_known = true;
    TRY(read_constant(reader, element, &number, &is_known));
    if (is_known && !extras->has_trait[TRAIT_STYLE])
        traits_set(extras, TRAIT_STYLE, sprites[(int)fmod(fabs(number), COUNT_OF(sprites))]);
    return ERGO_OK;
}

static ergo_code ignore(tree_reader *reader, const markup_element *element) {
    return element ? reader_remark_on(reader, element->line, "<%s> is ignored", element->name)
                   : ERGO_OK;
}

ergo_code looks_read(tree_reader *reader, const markup_element *element, tree_node *node) {
    tree_extras *extras = tree_storage_take(&reader->kept, sizeof *extras);
    if (!extras)
        return reader_out_of_memory(reader);
    *extras = node->extras ? *node->extras : *extras;
    node->extras = extras;
    switch (grammar_tag_of(element)) {
    case TAG_SPRITE: return read_sprite(reader, element, extras);
    case TAG_SCALE: return ignore(reader, element);
    default:
        TRY(ignore(reader, grammar_child(element, TAG_ALPHA)));
        TRY(ignore(reader, grammar_child(element, TAG_OPACITY)));
        return read_colour(reader, element, &extras->shot[SHOT_COLOUR]);
    }
}

ergo_code looks_read_change(tree_reader *reader, const markup_element *element, tree_node *action) {
    (void)action;
    return ignore(reader, element);
}
