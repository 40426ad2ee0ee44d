#include "language/bulletml/python.h"

#include "language/bulletml/expression.h"
#include "language/bulletml/grammar.h"
#include "language/text/text.h"

// It holds if it rounds to anything but 0.
ergo_code python_read_condition(tree_reader *reader, const markup_element *element,
                                tree_node *node) {
    TRY(expression_of_element(reader, element, &node->value));
    if (node->value->op >= EXPR_LESS && node->value->op <= EXPR_UNEQUAL)
        return ERGO_OK;
    const tree_expr *size = NULL, *half = NULL;
    TRY(expression_of_operator(reader, EXPR_ABS, node->value, NULL, &size));
    TRY(expression_of_number(reader, 0.5, &half));
    return expression_of_operator(reader, EXPR_GREATER_OR_EQUAL, size, half, &node->value);
}

ergo_code python_read_offset(tree_reader *reader, const markup_element *element, tree_node *fire) {
    const char *type = markup_value(element, "type");
    tree_place *place = &fire->place;
    place->is_turned = !type || text_is(type, "relative");
    if (!place->is_turned && !text_is(type, "absolute"))
        return REFUSE(reader, element->line,
                      "unknown type \"%s\" for <py:offset>; expected absolute or relative",
                      text_excerpt_of(type).text);
    TRY(expression_of_number(reader, 0, &place->x));
    place->y = place->x;
    const markup_element *up = grammar_child(element, TAG_Y);
    TRY(expression_of_element(reader, grammar_child(element, TAG_X), &place->x));
    TRY(expression_of_element(reader, up, &place->y));
    if (place->is_turned || !up)
        return ERGO_OK;
    return expression_of_operator(reader, EXPR_NEGATE, place->y, NULL, &place->y);
}
