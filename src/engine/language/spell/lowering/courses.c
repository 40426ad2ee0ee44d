// An angle or a speed as the tree has it: a value, and what that is measured from.
//
// The machine adds `aim`, or the body's own angle or speed, for less than it costs to read them as
// numbers. So where one is a term of the sum, it is taken out and becomes the value's type.
#include "language/spell/lowering/lowering.h"

enum {
    RIGHT_FROM_UP = 90 // the tree measures absolute directions from straight up
};

// The sum without that term, or NULL if it has none.
static const tree_expr *without(lowering *l, const tree_expr *sum, tree_sense sense) {
    if (sum->op == EXPR_SENSE && sum->parameter == (int)sense)
        return number_term(l, 0);
    if (sum->op != EXPR_ADD && sum->op != EXPR_SUBTRACT)
        return NULL;
    const tree_expr *rest = without(l, sum->left, sense);
    if (rest)
        return binary_term(l, sum->op, rest, sum->right);
    rest = sum->op == EXPR_ADD ? without(l, sum->right, sense) : NULL;
    return rest ? binary_term(l, EXPR_ADD, sum->left, rest) : NULL;
}

static const tree_expr *plus(lowering *l, const tree_expr *term, double number) {
    if (term->op == EXPR_ADD && term->left->op == EXPR_NUMBER)
        return binary_term(l, EXPR_ADD, plus(l, term->left, number), term->right);
    if (term->op == EXPR_ADD && term->right->op == EXPR_NUMBER)
        return binary_term(l, EXPR_ADD, term->left, plus(l, term->right, number));
    return binary_term(l, EXPR_ADD, term, number_term(l, number));
}

tree_value direction_of(lowering *l, const tree_expr *angle) {
    const tree_expr *rest = without(l, angle, SENSE_AIM);
    if (rest)
        return (tree_value){VALUE_AIM, rest};
    rest = without(l, angle, SENSE_ANGLE);
    return rest ? (tree_value){VALUE_RELATIVE, rest}
                : (tree_value){VALUE_ABSOLUTE, plus(l, angle, RIGHT_FROM_UP)};
}

tree_value speed_of(lowering *l, const tree_expr *speed) {
    const tree_expr *rest = without(l, speed, SENSE_SPEED);
    return (tree_value){rest ? VALUE_RELATIVE : VALUE_ABSOLUTE, rest ? rest : speed};
}
