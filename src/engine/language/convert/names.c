// Names for labels, and for parameters, which BulletML only numbers.
#include "language/convert/converter.h"

#include "basics/count.h"
#include "language/spell/lowering/built_ins.h"
#include "language/spell/syntax/lexer.h"
#include "language/text/text.h"
#include "language/traits.h"
#include "text/utf8.h"

#include <string.h>

enum {
    STEM_BYTES = 40, // which leaves room for a suffix
    OTHER_NAMES = 256,
    MOST_LOOKS = 256, // at nodes, for what a parameter is used for
};

// Each run of other characters becomes one underscore.
static void make_stem(char stem[SPELL_MAX_NAME_BYTES], const char *label, const char *kind) {
    size_t length = 0;
    for (const char *at = label; *at && length < STEM_BYTES;) {
        size_t bytes = lexer_letter_bytes(at, false);
        if (bytes && length == 0 && !lexer_letter_bytes(at, true))
            length = (size_t)sprintf(stem, "%s_", kind);
        if (!bytes && length > 0 && stem[length - 1] != '_')
            stem[length++] = '_';
        memcpy(stem + length, at, bytes);
        length += bytes;
        at += bytes ? bytes : utf8_first(at).bytes;
    }
    length -= length > 1 && stem[length - 1] == '_';
    stem[length] = '\0';
    if (length == 0)
        sprintf(stem, "%s", kind);
}

static bool is_free(const converter *c, const char *name) {
    static const char *const others[] = {"main",     "pattern", "bullet",
                                         "function", "param",   "import"};
    for (int i = 0; i < COUNT_OF(others); i++)
        if (strcmp(name, others[i]) == 0)
            return false;
    return !*name_slot(&c->globals, name) &&
           !syntax_reserves(&(symbol){.text = name, .length = strlen(name)});
}

static void name_label(converter *c, const tree_node *node) {
    const char *kind = node->kind == NODE_BULLET ? "bullet"
                       : node->kind == NODE_FIRE ? "shot"
                                                 : "action";
    char stem[SPELL_MAX_NAME_BYTES], *name = workshop_take(c->w, 2 * SPELL_MAX_NAME_BYTES);
    if (!name)
        return;
    make_stem(stem, node->label, kind);
    sprintf(name, "%s", stem);
    if (!is_free(c, name))
        sprintf(name, "%s_%s", stem, kind);
    for (int n = node->index; !is_free(c, name); n += c->document->node_count)
        sprintf(name, "%s_%d", stem, n);
    c->records[node->index].name = *name_slot(&c->globals, name) = name;
}

static void reserve(converter *c, const char *name) {
    *name_slot(&c->globals, name) = name;
}

// Of duplicates, the one that references go to has first choice.
void name_globals(converter *c) {
    name_set *set = &c->globals;
    for (set->size = 1;
         set->size < 2 * (size_t)(c->document->node_count + built_in_count + OTHER_NAMES);)
        set->size *= 2;
    if (!(set->slots = workshop_take(c->w, set->size * sizeof *set->slots)))
        return;
    for (int i = 0; i < built_in_count; i++)
        reserve(c, built_ins[i].name);
    for (int style = ERGO_STYLE_DEFAULT + 1; style < ERGO_BUILT_IN_STYLES; style++)
        reserve(c, traits_style_name(style));
    for (int colour = 1; colour <= ERGO_COLOURS; colour++)
        reserve(c, traits_colour_name(colour));
    for (int is_called = 1; is_called >= 0; is_called--)
        for (int i = 0; i < c->document->node_count; i++)
            if (c->nodes[i]->label && c->records[i].is_called == is_called)
                name_label(c, c->nodes[i]);
}

// Whether it is a term of the sum, or a constant times one, and so has the same units.
static bool is_term(const tree_expr *expr, unsigned bit) {
    if (!expr || !expr->left)
        return (meanings_used(expr) & bit) != 0;
    bool keeps_units = expr->op == EXPR_ADD || expr->op == EXPR_SUBTRACT || expr->op == EXPR_NEGATE;
    if (expr->op == EXPR_MULTIPLY || expr->op == EXPR_DIVIDE)
        return expr->right->op == EXPR_NUMBER && is_term(expr->left, bit);
    return keeps_units && (is_term(expr->left, bit) || is_term(expr->right, bit));
}

static const char *use_in(const tree_node *node, unsigned bit, int *looks) {
    if (--*looks < 0)
        return NULL;
    if (is_term(node->direction.expr, bit))
        return node->direction.type == VALUE_ABSOLUTE ? "direction" : "turn";
    if (is_term(node->speed.expr, bit))
        return node->speed.type == VALUE_ABSOLUTE ? "shot_speed" : "gain";
    if (is_term(node->horizontal.expr, bit) || is_term(node->vertical.expr, bit))
        return "push";
    if (is_term(node->count, bit))
        return node->kind == NODE_REPEAT ? "count" : node->kind == NODE_WAIT ? "pause" : "ticks";
    if (node->extras && is_term(node->extras->shot[SHOT_COLOUR], bit))
        return "hue";
    const char *use = NULL;
    for (const tree_node *child = node->first_child; child && !use && *looks > 0;
         child = child->next_sibling)
        use = use_in(child, bit, looks);
    for (int i = 0; i < node->parameter_count && !use; i++)
        use = is_term(node->parameters[i], bit) ? use_in(node->target, 1u << i, looks) : NULL;
    return use;
}

// After its first use.
const char *stem_of_meaning(const tree_node *routine, int which) {
    int looks = MOST_LOOKS;
    const char *use = which == LOOP_INDEX ? "index" : use_in(routine, 1u << which, &looks);
    return use ? use : "value";
}
