#include "language/tree.h"

#include "language/storage.h"

tree_expressions tree_expressions_of(const tree_node *node) {
    tree_expressions own = {.all = {node->count, node->direction.expr, node->speed.expr,
                                    node->horizontal.expr, node->vertical.expr, node->volley.ring,
                                    node->volley.speed_step, node->volley.fan, node->volley.spread,
                                    node->volley.stack, node->value, node->place.x, node->place.y,
                                    node->place.radius, node->goals[0].expr, node->goals[1].expr},
                            .count = TREE_FIXED_EXPRESSIONS};
    for (int i = 0; i < node->parameter_count; i++)
        own.all[own.count++] = node->parameters[i];
    for (int i = 0; node->extras && i < SHOT_COUNT; i++)
        own.all[own.count++] = node->extras->shot[i];
    return own;
}

void tree_free(tree *document) {
    tree_storage_free(document->storage);
    *document = (tree){0};
}
