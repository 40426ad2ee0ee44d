#include "language/bulletml/markup.h"

#include "basics/count.h"
#include "language/text/text.h"

#include <stdio.h>
#include <string.h>

#define BULLETML_NAMESPACE "http://www.asahi-net.or.jp/~cs8k-cyu/bulletml"
#define PYTHON_NAMESPACE "http://code.google.com/p/python-bulletml/"
#define SCHEMA_NAMESPACE "http://www.w3.org/2001/XMLSchema-instance"

typedef struct markup_stranger {
    text_excerpt name;
    int line;
} markup_stranger;

const char *markup_value(const markup_element *element, const char *name) {
    for (const markup_attribute *a = element->attributes; a; a = a->next)
        if (!a->is_extra && strcmp(a->name, name) == 0)
            return a->value;
    return NULL;
}

ergo_code markup_ignore_attribute(tree_reader *reader, const markup_element *element,
                                  const char *name) {
    return reader_remark_on(reader, element->line, "the attribute %s is unknown, and is ignored",
                            text_excerpt_of(name).text);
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
    *element =
        (markup_element){.name = kept_name, .line = line, .text = "", .before = builder->waiting};
    builder->waiting = (markup_comments){0};
    level->element = element;
    level->next_child = &element->first_child;
    level->next_attribute = &element->attributes;
    return ERGO_OK;
}

static text_excerpt as_written(markup_name name) {
    char text[2 * sizeof(text_excerpt)];
    snprintf(text, sizeof text, "%s%s%s", name.prefix ? name.prefix : "", name.prefix ? ":" : "",
             name.local);
    return text_excerpt_of(text);
}

// As the grammar spells it, or NULL if it is foreign.
static const char *known_name(const markup_builder *builder, markup_name name) {
    static const char *const pythons[] = {"py:if",     "py:cond", "py:then", "py:else",
                                          "py:offset", "py:x",    "py:y"};
    for (int i = 0; is(name.uri, PYTHON_NAMESPACE) && i < COUNT_OF(pythons); i++)
        if (is(name.local, pythons[i] + strlen("py:")))
            return pythons[i];
    return is_bulletml(builder, name.uri) ? name.local : NULL;
}

static ergo_code pass_over(markup_builder *builder, markup_level *level, markup_name name,
                           int line) {
    markup_stranger *stranger = tree_storage_take(&builder->reader->scratch, sizeof *stranger);
    if (!stranger)
        return reader_out_of_memory(builder->reader);
    *stranger = (markup_stranger){as_written(name), line};
    level->stranger = stranger;
    return reader_remark_on(builder->reader, line, "<%s> is unknown, and is ignored",
                            stranger->name.text);
}

// Whether its commands should run always, sometimes or never, only its own player knows.
static ergo_code check_inside(markup_builder *builder, const markup_stranger *stranger,
                              markup_name name, int line) {
    const char *known = known_name(builder, name);
    if (!known || !builder->is_command(known))
        return ERGO_OK;
    return REFUSE(builder->reader, stranger->line,
                  "<%s> is of an unknown namespace, so the <%s> in it on line %d cannot be played",
                  stranger->name.text, known, line);
}

ergo_code markup_open(markup_builder *builder, markup_name name, int line) {
    if (builder->depth == MARKUP_MAX_DEPTH)
        return REFUSE(builder->reader, line, "elements are nested more than %d deep",
                      MARKUP_MAX_DEPTH);
    markup_level *parent = builder->depth > 0 ? &builder->levels[builder->depth - 1] : NULL;
    markup_level *level = &builder->levels[builder->depth++];
    *level = (markup_level){.stranger = parent ? parent->stranger : NULL};
    if (!parent)
        TRY(accept_root(builder, name, line));
    else if (level->stranger)
        return check_inside(builder, level->stranger, name, line);
    if (is(name.uri, TREE_NAMESPACE))
        return REFUSE(builder->reader, line,
                      "<%s> is in the ergo: namespace, which has only attributes",
                      text_excerpt_of(name.local).text);
    const char *known = known_name(builder, name);
    if (!known)
        return pass_over(builder, level, name, line);
    TRY(start_element(builder, level, known, line));
    if (parent) {
        *parent->next_child = parent->last_child = level->element;
        parent->next_child = &level->element->next_sibling;
    } else {
        builder->root = level->element;
    }
    return ERGO_OK;
}

void markup_close(markup_builder *builder) {
    markup_element *element = builder->levels[--builder->depth].element;
    if (element) {
        element->at_end = builder->waiting;
        builder->waiting = (markup_comments){0};
    }
}

ergo_code markup_add_comment(markup_builder *builder, const char *text, int line) {
    markup_comment *comment = tree_storage_take(&builder->reader->scratch, sizeof *comment);
    if (!comment || !(comment->text = copy(builder, text)))
        return reader_out_of_memory(builder->reader);
    markup_element *previous =
        builder->depth > 0 ? builder->levels[builder->depth - 1].last_child : NULL;
    markup_comments *list = builder->depth == 0 && builder->root ? &builder->root->at_end
                            : previous && previous->line == line ? &previous->before
                                                                 : &builder->waiting;
    *(list->last ? &list->last->next : &list->first) = comment;
    list->last = comment;
    return ERGO_OK;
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
    if (is(name.uri, SCHEMA_NAMESPACE) || is(name.prefix, "xml"))
        return ERGO_OK;
    if (!is_extra && !is_bulletml(builder, name.uri))
        return markup_ignore_attribute(builder->reader, level->element, as_written(name).text);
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
