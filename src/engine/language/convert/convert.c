#include "language/convert/convert.h"

#include "language/bulletml/read.h"
#include "language/convert/converter.h"
#include "language/program.h"

#include <stdlib.h>
#include <string.h>

// Each learns the bounds of arguments one call deeper, which saves guards such as max(1, count).
enum {
    DRAFTS = 4
};

#define TAKE_ALL(c, array)                                                                         \
    ((array) = workshop_take((c)->w, ((size_t)(c)->document->node_count + 1) * sizeof *(array)))

static void survey(converter *c, const tree_reader *reader) {
    if (!TAKE_ALL(c, c->nodes) || !TAKE_ALL(c, c->records) || !TAKE_ALL(c, c->habits) ||
        !TAKE_ALL(c, c->looks))
        return;
    for (const reader_node *entry = reader->first_node; entry; entry = entry->next) {
        const tree_node *node = c->nodes[entry->node->index] = entry->node;
        c->records[node->index].element = entry->element;
        if (node->target)
            c->records[node->target->index].is_called = true;
        for (const tree_node *child = node->first_child; child; child = child->next_sibling)
            c->records[child->index].is_called = true;
    }
    for (int i = 0; i < c->document->top_count; i++)
        c->records[c->document->tops[i]->index].is_top = true;
    habits_find(c->w, c->nodes, c->document->node_count, c->habits);
    name_globals(c);
}

static void learn_bounds(converter *c) {
    for (int i = 0; i < c->document->node_count; i++) {
        c->records[i].is_known = c->drafts[i].has_calls;
        memcpy(c->records[i].given, c->drafts[i].given, sizeof c->records[i].given);
    }
}

static ergo_code failure_of(const converter *c, const workshop *w, ergo_error *error) {
    if (w->lacks_memory)
        return fail_in_file(error, ERGO_NO_MEMORY, c->file, 0, "out of memory");
    return w->is_full
               ? fail_in_file(error, ERGO_FULL, c->file, 0, "the pattern is too large to convert")
               : ERGO_OK;
}

// Only the last is given `text`.
static ergo_code write_draft(converter *c, buffer *text, ergo_error *error) {
    workshop w = {0}, *lasting = c->w;
    c->w = &w;
    c->result->warning_count = 0;
    const statement *first = TAKE_ALL(c, c->drafts) ? draft_file(c) : NULL;
    if (!workshop_failed(&w))
        learn_bounds(c);
    if (text && !workshop_failed(&w)) {
        print_statements(&w, text, &c->globals, first);
        buffer_add(text, "", 1);
        w.lacks_memory |= text->failed;
    }
    tree_storage_free(w.storage);
    c->w = lasting;
    return failure_of(c, &w, error);
}

// The two languages have different limits, as on the numbers that a bullet is given.
static void check_result(converter *c, const char *text) {
    program compiled;
    ergo_error fault;
    if (program_from_memory(&compiled, "result.spell", text, strlen(text), &fault) == ERGO_OK) {
        program_free(&compiled);
        return;
    }
    char cause[sizeof fault.message + 64];
    snprintf(cause, sizeof cause, "the result does not load as it is: %s", fault.message);
    warn_at(c, c->root->line, cause);
}

static ergo_code convert_tree(converter *c, const tree_reader *reader, ergo_error *error) {
    survey(c, reader);
    TRY(failure_of(c, c->w, error));
    TRY(program_find_looks(c->looks, c->file, c->document, error));
    buffer text = {0};
    ergo_code code = ERGO_OK;
    for (int draft = 1; draft <= DRAFTS && code == ERGO_OK; draft++)
        code = write_draft(c, draft == DRAFTS ? &text : NULL, error);
    c->result->text = text.bytes;
    for (const assumed_style *style = reader->assumed_styles; style; style = style->next)
        warn_at(c, style->line,
                "only the game knows this style, so the result has orb in its place");
    if (code == ERGO_OK)
        check_result(c, text.bytes);
    return code;
}

ergo_code convert_bulletml(ergo_conversion *result, const char *name, const void *bytes,
                           size_t size, ergo_error *error) {
    tree_reader reader = {.file = name, .error = error};
    tree document = {0};
    workshop w = {0};
    *result =
        (ergo_conversion){.warnings = malloc(ERGO_MAX_CONVERSION_WARNINGS * sizeof(ergo_error))};
    ergo_code code = result->warnings ? tree_read_with(&reader, bytes, size, &document)
                                      : reader_out_of_memory(&reader);
    if (code == ERGO_OK)
        code = convert_tree(&(converter){&w, name, &document, reader.root, .result = result,
                                         .walk_body = convert_body, .walk_script = convert_script},
                            &reader, error);
    tree_storage_free(w.storage);
    tree_storage_free(reader.scratch);
    tree_storage_free(reader.kept);
    if (code != ERGO_OK)
        conversion_free(result);
    return code;
}

void conversion_free(ergo_conversion *conversion) {
    free(conversion->text);
    free(conversion->warnings);
    *conversion = (ergo_conversion){0};
}
