#include "language/bulletml/markup.h"

#include "language/text/text.h"

#include <string.h>

#define BULLETML_NAMESPACE "http://www.asahi-net.or.jp/~cs8k-cyu/bulletml"

const char *markup_value(const markup_element *element, const char *name) {
    for (const markup_attribute *a = element->attributes; a; a = a->next)
        if (!a->is_extra && strcmp(a->name, name) == 0)
            return a->value;
    return NULL;
}

static bool is(const char *text, const char *other) {
    return text && strcmp(text, other) == 0;
}

static const char *copy(markup_builder *builder, const char *text) {
    return tree_storage_copy(&builder->reader->scratch, text, strlen(text));
}

// The root's namespace counts whatever it is: a file that was converted from Shift_JIS may have an
// overline for the "~" of BulletML's.
static bool is_bulletml(const markup_builder *builder, const char *uri) {
    return !uri || is(builder->root_uri, uri) || is(uri, BULLETML_NAMESPACE);
}

static ergo_code accept_root(markup_builder *builder, markup_name name, int line) {
    if (!is(name.local, "bulletml"))
        return REFUSE(builder->reader, line, "the root element is <%s>; expected <bulletml>",
                      text_excerpt_of(name.local).text);
    builder->root_uri = copy(builder, name.uri ? name.uri : "");
    return builder->root_uri ? ERGO_OK : reader_out_of_memory(builder->reader);
}

static ergo_code start_element(markup_builder *builder, markup_level *level, const char *name,
                               int line) {
    markup_element *element = tree_storage_take(&builder->reader->scratch, sizeof *element);
    const char *kept_name = copy(builder, name);
    if (!element || !kept_name)
        return reader_out_of_memory(builder->reader);
    *element = (markup_element){.name = kept_name, .line = line, .text = ""};
    level->element = element;
    level->next_child = &element->first_child;
    level->next_attribute = &element->attributes;
    return ERGO_OK;
}

ergo_code markup_open(markup_builder *builder, markup_name name, int line) {
    if (builder->depth == MARKUP_MAX_DEPTH)
        return REFUSE(builder->reader, line, "elements are nested more than %d deep",
                      MARKUP_MAX_DEPTH);
    markup_level *parent = builder->depth > 0 ? &builder->levels[builder->depth - 1] : NULL;
    markup_level *level = &builder->levels[builder->depth++];
    *level = (markup_level){0};
    if (!parent)
        TRY(accept_root(builder, name, line));
    else if (!parent->element)
        return ERGO_OK;
    if (is(name.uri, TREE_NAMESPACE))
        return REFUSE(builder->reader, line,
                      "<%s> is in the ergo: namespace, which has only attributes",
                      text_excerpt_of(name.local).text);
    if (!is_bulletml(builder, name.uri))
        return ERGO_OK;
    TRY(start_element(builder, level, name.local, line));
    if (parent) {
        *parent->next_child = level->element;
        parent->next_child = &level->element->next_sibling;
    } else {
        builder->root = level->element;
    }
    return ERGO_OK;
}

void markup_close(markup_builder *builder) {
    builder->depth--;
}

ergo_code markup_add_attribute(markup_builder *builder, markup_name name, const char *value,
                               size_t length) {
    markup_level *level = &builder->levels[builder->depth - 1];
    if (!level->element)
        return ERGO_OK;
    bool is_extra = is(name.uri, TREE_NAMESPACE);
    // A slip in the declaration would otherwise turn every ergo: attribute off without a word.
    if (!is_extra && name.uri && is(name.prefix, "ergo"))
        return REFUSE(builder->reader, level->element->line,
                      "the prefix ergo: is declared as \"%s\"; write " MARKUP_EXTRAS_DECLARATION,
                      text_excerpt_of(name.uri).text);
    if (!is_extra && !is_bulletml(builder, name.uri))
        return ERGO_OK;
    tree_storage **scratch = &builder->reader->scratch;
    markup_attribute *attribute = tree_storage_take(scratch, sizeof *attribute);
    const char *kept_name = copy(builder, name.local);
    const char *kept_value = tree_storage_copy(scratch, value, length);
    if (!attribute || !kept_name || !kept_value)
        return reader_out_of_memory(builder->reader);
    *attribute = (markup_attribute){.name = kept_name, .value = kept_value, .is_extra = is_extra};
    *level->next_attribute = attribute;
    level->next_attribute = &attribute->next;
    return ERGO_OK;
}

static ergo_code append_text(tree_reader *reader, markup_level *level, const char *text,
                             size_t length) {
    if (level->text_length + length >= level->text_capacity) {
        level->text_capacity = 2 * (level->text_length + length);
        level->text = tree_storage_take(&reader->scratch, level->text_capacity);
        if (!level->text)
            return reader_out_of_memory(reader);
        level->element->text = memcpy(level->text, level->element->text, level->text_length);
    }
    memcpy(level->text + level->text_length, text, length);
    level->text_length += length;
    return ERGO_OK;
}

ergo_code markup_add_text(markup_builder *builder, const char *text, size_t length, int line) {
    if (builder->depth == 0 || !builder->levels[builder->depth - 1].element)
        return ERGO_OK;
    markup_level *level = &builder->levels[builder->depth - 1];
    if (level->text_length == 0) {
        size_t blanks = text_leading_blanks(text, length);
        if (blanks == length)
            return ERGO_OK;
        level->element->text_line = line + text_line_breaks(text, blanks);
        text += blanks;
        length -= blanks;
    }
    return append_text(builder->reader, level, text, length);
}
