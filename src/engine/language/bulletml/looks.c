#include "language/bulletml/looks.h"

#include "basics/count.h"
#include "language/bulletml/expression.h"
#include "language/bulletml/grammar.h"
#include "language/text/text.h"
#include "language/traits.h"
#include "shared/ease.h"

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
    if (!element || !expr || (expression_is_constant(expr, value) && isfinite(*value)))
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

// That player multiplies the two. It leaves `opacity` alone if there is neither.
static ergo_code read_opacity(tree_reader *reader, const markup_element *element,
                              const tree_expr **opacity) {
    const tree_expr *alpha = NULL, *own = NULL;
    TRY(expression_of_element(reader, grammar_child(element, TAG_ALPHA), &alpha));
    TRY(expression_of_element(reader, grammar_child(element, TAG_OPACITY), &own));
    if (alpha && own)
        TRY(expression_of_operator(reader, EXPR_MULTIPLY, alpha, own, &own));
    *opacity = *opacity ? *opacity : own ? own : alpha;
    return ERGO_OK;
}

// Only a change can be relative.
static ergo_code read_scale(tree_reader *reader, const markup_element *element, bool changes,
                            tree_value *scale) {
    const char *type = markup_value(element, "type");
    scale->type = changes && type && text_is(type, "relative") ? VALUE_RELATIVE : VALUE_ABSOLUTE;
    if (type && scale->type == VALUE_ABSOLUTE && !text_is(type, "absolute"))
        return REFUSE(reader, element->line,
                      "unknown type \"%s\" for this <scale>; expected absolute%s",
                      text_excerpt_of(type).text, changes ? " or relative" : "");
    return expression_of_element(reader, element, &scale->expr);
}

ergo_code looks_read(tree_reader *reader, const markup_element *element, tree_node *node) {
    tree_extras *extras = tree_storage_take(&reader->kept, sizeof *extras);
    if (!extras)
        return reader_out_of_memory(reader);
    *extras = node->extras ? *node->extras : *extras;
    node->extras = extras;
    tree_value scale = {0};
    switch (grammar_tag_of(element)) {
    case TAG_SPRITE: return read_sprite(reader, element, extras);
    case TAG_SCALE:
        TRY(read_scale(reader, element, false, &scale));
        extras->shot[SHOT_SCALE] = extras->shot[SHOT_SCALE] ? extras->shot[SHOT_SCALE] : scale.expr;
        return ERGO_OK;
    default:
        TRY(read_opacity(reader, element, &extras->shot[SHOT_OPACITY]));
        return read_colour(reader, element, &extras->shot[SHOT_COLOUR]);
    }
}

// A goal with no expression adds nothing.
static ergo_code add_change(tree_reader *reader, tree_node *action, uint quantity, tree_value goal,
                            const tree_expr *term) {
    if (!goal.expr)
        return ERGO_OK;
    reader_node *entry = reader_add_node(reader, NODE_CHANGE, action->line);
    if (!entry)
        return reader_out_of_memory(reader);
    tree_node *change = entry->node;
    change->quantity = quantity;
    change->goals[0] = goal;
    change->count = term;
    change->next_sibling = action->first_child;
    action->first_child = change;
    return ERGO_OK;
}

ergo_code looks_read_change(tree_reader *reader, const markup_element *element, tree_node *action) {
    const markup_element *scale = grammar_child(element, TAG_SCALE),
                         *color = grammar_child(element, TAG_COLOR);
    const tree_expr *term = NULL;
    tree_value size = {0}, colour = {.type = VALUE_ABSOLUTE}, opacity = colour;
    TRY(expression_of_element(reader, grammar_child(element, TAG_TERM), &term));
    if (scale)
        TRY(read_scale(reader, scale, true, &size));
    if (color) {
        TRY(read_colour(reader, color, &colour.expr));
        TRY(read_opacity(reader, color, &opacity.expr));
    }
    TRY(add_change(reader, action, QUANTITY_SCALE, size, term));
    TRY(add_change(reader, action, QUANTITY_OPACITY, opacity, term));
    return add_change(reader, action, QUANTITY_COLOUR, colour, NULL);
}
