#include "language/bulletml/warnings.h"

#include "language/text/text.h"

typedef struct {
    const tree_node *called; // the nearest element, from this one outward, that something runs
    int passed;              // the most parameters that any way of reaching it gives
    unsigned told;           // of a called one: a bit for each parameter that has its warning
} reach;

static void note_way(reach *way, const tree_node *called, int passed) {
    if (!way->called)
        way->called = called;
    if (passed > way->passed)
        way->passed = passed;
}

static ergo_code check(tree_reader *reader, reach *ways, reach way, const tree_expr *expr) {
    if (!expr)
        return ERGO_OK;
    unsigned *told = &ways[way.called->index].told;
    if (expr->op == EXPR_PARAMETER && expr->parameter >= way.passed &&
        !(*told >> expr->parameter & 1)) {
        *told |= 1u << expr->parameter;
        TRY_ON(reader, REFUSE(reader, expr->line,
                              "warning: no reference to \"%s\" passes the parameter $%d, so it is "
                              "always 1; add a <param>",
                              text_excerpt_of(way.called->label).text, expr->parameter + 1));
    }
    TRY(check(reader, ways, way, expr->left));
    return check(reader, ways, way, expr->right);
}

ergo_code warnings_of_remarks(tree_reader *reader) {
    for (const reader_remark *remark = reader->remarks; remark; remark = remark->next)
        TRY_ON(reader, REFUSE(reader, remark->line, "warning: %s", remark->text));
    return ERGO_OK;
}

ergo_code warnings_of_parameters(tree_reader *reader, const tree *document) {
    reach *ways =
        tree_storage_take(&reader->scratch, ((size_t)reader->node_count + 1) * sizeof *ways);
    if (!ways)
        return reader_out_of_memory(reader);
    for (int i = 0; i < document->top_count; i++)
        note_way(&ways[document->tops[i]->index], document->tops[i], TREE_MAX_PARAMETERS);
    for (const reader_node *entry = reader->first_node; entry; entry = entry->next) {
        const tree_node *target = entry->node->target;
        if (target)
            note_way(&ways[target->index], target, entry->node->parameter_count);
    }
    // In document order, so an element has heard from the one around it before its turn.
    for (const reader_node *entry = reader->first_node; entry; entry = entry->next) {
        reach way = ways[entry->node->index];
        if (!way.called)
            continue;
        for (const tree_node *child = entry->node->first_child; child; child = child->next_sibling)
            note_way(&ways[child->index], way.called, way.passed);
        tree_expressions own = tree_expressions_of(entry->node);
        for (int i = 0; i < own.count; i++)
            TRY(check(reader, ways, way, own.all[i]));
    }
    return ERGO_OK;
}

ergo_code warnings_of_styles(tree_reader *reader) {
    for (const assumed_style *style = reader->assumed_styles; style; style = style->next)
        TRY_ON(reader,
               REFUSE(reader, style->line, "warning: " STYLE_CANNOT_BE_CHECKED, style->name));
    return ERGO_OK;
}
