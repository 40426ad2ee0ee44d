#include "language/bulletml/labels.h"

#include "language/text/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const tree_node **nodes; // sorted by kind and label, without the duplicates that lost
    size_t count;
} label_table;

static int compare_names(const void *first, const void *second) {
    const tree_node *a = *(const tree_node *const *)first, *b = *(const tree_node *const *)second;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : strcmp(a->label, b->label);
}

static int compare_names_then_places(const void *first, const void *second) {
    const tree_node *a = *(const tree_node *const *)first, *b = *(const tree_node *const *)second;
    int order = compare_names(first, second);
    return order != 0 ? order : a->index - b->index;
}

// With the duplicates.
static ergo_code sort_labels(tree_reader *reader, label_table *table) {
    const tree_node **nodes =
        tree_storage_take(&reader->scratch, (size_t)reader->node_count * sizeof *nodes);
    if (!nodes)
        return reader_out_of_memory(reader);
    size_t count = 0;
    for (const reader_node *entry = reader->first_node; entry; entry = entry->next)
        if (entry->node->label)
            nodes[count++] = entry->node;
    qsort(nodes, count, sizeof *nodes, compare_names_then_places);
    *table = (label_table){nodes, count};
    return ERGO_OK;
}

static ergo_code build_table(tree_reader *reader, label_table *table) {
    TRY(sort_labels(reader, table));
    const tree_node **nodes = table->nodes;
    size_t count = table->count;
    table->count = 0;
    for (size_t i = 0; i < count; i++)
        if (i + 1 == count || compare_names(&nodes[i], &nodes[i + 1]) != 0)
            nodes[table->count++] = nodes[i];
    return ERGO_OK;
}

static const tree_node *look_up(const label_table *table, tree_kind kind, const char *label) {
    const tree_node *key = &(tree_node){.kind = kind, .label = label};
    const tree_node *const *found =
        bsearch(&key, table->nodes, table->count, sizeof key, compare_names);
    return found ? *found : NULL;
}

static const char *element_name(tree_kind kind) {
    return kind == NODE_ACTION ? "action" : kind == NODE_FIRE ? "fire" : "bullet";
}

static ergo_code refuse_dangling(tree_reader *reader, const label_table *table,
                                 const reader_node *reference) {
    const char *kind = element_name(reference->wanted_kind);
    text_excerpt label = text_excerpt_of(reference->wanted_label);
    text_nearest nearest = {.written = reference->wanted_label};
    int line = reference->node->line;
    for (size_t i = 0; i < table->count; i++) {
        const tree_node *node = table->nodes[i];
        if (node->kind == reference->wanted_kind)
            text_offer(&nearest, node->label);
        else if (strcmp(node->label, reference->wanted_label) == 0)
            return REFUSE(reader, line, "no <%s> has the label \"%s\"; the <%s> on line %d does",
                          kind, label.text, element_name(node->kind), node->line);
    }
    if (!nearest.name)
        return REFUSE(reader, line, "no <%s> has the label \"%s\"", kind, label.text);
    return REFUSE(reader, line, "no <%s> has the label \"%s\"; the nearest is \"%s\"", kind,
                  label.text, text_excerpt_of(nearest.name).text);
}

ergo_code labels_resolve(tree_reader *reader) {
    label_table table = {0};
    TRY(build_table(reader, &table));
    for (const reader_node *entry = reader->first_node; entry; entry = entry->next) {
        if (!entry->wanted_label)
            continue;
        entry->node->target = look_up(&table, entry->wanted_kind, entry->wanted_label);
        if (!entry->node->target)
            TRY_ON(reader, refuse_dangling(reader, &table, entry));
    }
    return ERGO_OK;
}

static bool is_top(const tree_node *node) {
    return node->kind == NODE_ACTION && node->label && strncmp(node->label, "top", 3) == 0;
}

ergo_code labels_warn_of_repeats(tree_reader *reader) {
    label_table table = {0};
    TRY(sort_labels(reader, &table));
    for (size_t i = 1; i < table.count; i++) {
        const tree_node *earlier = table.nodes[i - 1], *node = table.nodes[i];
        if (compare_names(&earlier, &node) == 0)
            TRY_ON(reader,
                   REFUSE(reader, node->line,
                          "warning: the label \"%s\" is used twice: the <%s> on line %d has it "
                          "too%s, and references go to the later one",
                          text_excerpt_of(node->label).text, element_name(node->kind),
                          earlier->line, is_top(node) ? "; both run" : ""));
    }
    return ERGO_OK;
}

ergo_code labels_find_tops(tree_reader *reader, int root_line, tree *document) {
    // The blank template that comes with BulletML is a pattern that does nothing, not a mistake.
    if (reader->node_count == 0)
        return ERGO_OK;
    size_t count = 0;
    for (const reader_node *entry = reader->first_node; entry; entry = entry->next)
        count += is_top(entry->node);
    if (count == 0)
        return REFUSE(reader, root_line,
                      "no <action> has a label that starts with \"top\", so nothing would run");
    document->tops = tree_storage_take(&reader->kept, count * sizeof *document->tops);
    if (!document->tops)
        return reader_out_of_memory(reader);
    for (const reader_node *entry = reader->first_node; entry; entry = entry->next)
        if (is_top(entry->node))
            document->tops[document->top_count++] = entry->node;
    return ERGO_OK;
}
