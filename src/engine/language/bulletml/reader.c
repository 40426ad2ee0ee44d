#include "language/bulletml/reader.h"

#include <stdarg.h>
#include <string.h>

enum {
    MOST_REMARKS = 100
};

ergo_code reader_remark_on(tree_reader *reader, int line, const char *format, ...) {
    if (reader->remark_count == MOST_REMARKS)
        return ERGO_OK;
    reader_remark made = {.line = line, .next = reader->remarks};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    for (const reader_remark *earlier = made.next; earlier; earlier = earlier->next)
        if (strcmp(earlier->text, made.text) == 0)
            return ERGO_OK;
    reader_remark *kept = tree_storage_take(&reader->scratch, sizeof *kept);
    if (!kept)
        return reader_out_of_memory(reader);
    *kept = made;
    reader->remarks = kept;
    reader->remark_count++;
    return ERGO_OK;
}

reader_node *reader_add_node(tree_reader *reader, tree_kind kind, int line) {
    tree_node *node = tree_storage_take(&reader->kept, sizeof *node);
    reader_node *entry = tree_storage_take(&reader->scratch, sizeof *entry);
    if (!node || !entry)
        return NULL;
    node->kind = kind;
    node->line = line;
    node->index = reader->node_count++;
    entry->node = node;
    *(reader->last_node ? &reader->last_node->next : &reader->first_node) = entry;
    return reader->last_node = entry;
}
