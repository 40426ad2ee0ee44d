// The tree's expressions. Each knows its size, so that none can grow past a limit by sharing parts.
#include "language/spell/lowering/lowering.h"

#include "language/compiler/fold.h"

enum {
    MOST_DEPTH = 4 * SPELL_MAX_DEPTH,
    MOST_SIZE = 1 << 14,
};

typedef struct {
    tree_expr expr;
    int size, depth;
    unsigned needs;
} term_facts;

static const term_facts *facts_of(const tree_expr *term) {
    return (const term_facts *)term;
}

bool spend(lowering *l, int terms) {
    terms = l->reading->stopped ? 0 : terms;
    l->work += terms;
    l->reading->spent += terms;
    int most = l->dialect ? l->dialect->most_work : SPELL_MAX_TERMS;
    if (l->work > most) {
        refuse(l->reading, l->place, "the %s more than %d terms once its functions are expanded",
               l->dialect ? "book has" : "pattern has", most);
        l->reading->stopped = true;
    }
    return !l->reading->stopped;
}

static const tree_expr *new_term(lowering *l, tree_expr expr, unsigned needs) {
    term_facts *made = TAKE(l->reading, term_facts);
    *made = (term_facts){expr, .size = 1, .depth = 1, .needs = needs};
    made->expr.line = l->place.line;
    const tree_expr *parts[] = {expr.left, expr.right, expr.condition};
    for (int i = 0; i < 3; i++)
        if (parts[i]) {
            const term_facts *part = facts_of(parts[i]);
            made->size += part->size;
            made->depth = part->depth < made->depth ? made->depth : part->depth + 1;
            made->needs |= part->needs;
        }
    if (made->size > MOST_SIZE || made->depth > MOST_DEPTH) {
        refuse(l->reading, l->place, "an expression is too large once its names are expanded");
        *made = (term_facts){.size = 1};
    }
    spend(l, 1);
    return &made->expr;
}

const tree_expr *number_term(lowering *l, double number) {
    return new_term(l, (tree_expr){.op = EXPR_NUMBER, .number = number}, 0);
}

const tree_expr *leaf_term(lowering *l, tree_operator op, int parameter) {
    bool is_field =
        op == EXPR_SENSE && parameter >= SENSE_FIELD_WIDTH && parameter <= SENSE_CORNER_Y;
    unsigned needs = op == EXPR_RANK || op == EXPR_SETTING ? NEEDS_RANK
                     : is_field                            ? NEEDS_FIELD
                                                           : NEEDS_SCRIPT;
    needs |= op != EXPR_VARIABLE && op != EXPR_PARAMETER ? NEEDS_WORLD : 0;
    return new_term(l, (tree_expr){.op = op, .parameter = parameter}, needs);
}

bool term_is(const tree_expr *term, double number) {
    return term->op == EXPR_NUMBER && term->number == number;
}

const tree_expr *unary_term(lowering *l, tree_operator op, const tree_expr *operand) {
    double folded = 0;
    if (operand->op == EXPR_NUMBER && fold_operator(op, operand->number, 0, &folded))
        return number_term(l, folded);
    return new_term(l, (tree_expr){.op = op, .left = operand}, 0);
}

const tree_expr *binary_term(lowering *l, tree_operator op, const tree_expr *left,
                             const tree_expr *right) {
    double folded = 0;
    if (left->op == EXPR_NUMBER && right->op == EXPR_NUMBER &&
        fold_operator(op, left->number, right->number, &folded))
        return number_term(l, folded);
    if (((op == EXPR_ADD || op == EXPR_SUBTRACT) && term_is(right, 0)) ||
        ((op == EXPR_MULTIPLY || op == EXPR_DIVIDE) && term_is(right, 1)))
        return left;
    if ((op == EXPR_ADD && term_is(left, 0)) || (op == EXPR_MULTIPLY && term_is(left, 1)))
        return right;
    return new_term(l, (tree_expr){.op = op, .left = left, .right = right}, 0);
}

const tree_expr *choice_term(lowering *l, const tree_expr *condition, const tree_expr *left,
                             const tree_expr *right) {
    if (condition->op == EXPR_NUMBER)
        return condition->number != 0 ? left : right;
    return new_term(
        l, (tree_expr){.op = EXPR_CHOOSE, .left = left, .right = right, .condition = condition}, 0);
}

const tree_expr *element_term(lowering *l, const tree_list *list, const tree_expr *index) {
    if (index->op != EXPR_NUMBER || index->number < -1e9 || index->number > 1e9)
        return new_term(l, (tree_expr){.op = EXPR_ELEMENT, .left = index, .list = list}, 0);
    int place = (int)unary_term(l, EXPR_FLOOR, index)->number % list->length;
    return number_term(l, list->numbers[place < 0 ? place + list->length : place]);
}

unsigned term_needs(const tree_expr *term) {
    return facts_of(term)->needs;
}

int term_size(const tree_expr *term) {
    return facts_of(term)->size;
}
