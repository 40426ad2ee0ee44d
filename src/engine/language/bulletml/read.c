// Makes the tree's nodes from elements whose shape grammar_check has already accepted.
#include "language/bulletml/read.h"

#include "language/bulletml/expression.h"
#include "language/bulletml/extras.h"
#include "language/bulletml/grammar.h"
#include "language/bulletml/labels.h"
#include "language/bulletml/looks.h"
#include "language/bulletml/python.h"
#include "language/bulletml/traits.h"
#include "language/bulletml/warnings.h"
#include "language/bulletml/xml.h"
#include "language/text/text.h"

#include <string.h>

static const struct {
    tree_kind kind, target;
} node_kinds[] = {
    [TAG_ACTION] = {.kind = NODE_ACTION},
    [TAG_ACTION_REF] = {.kind = NODE_REFERENCE, .target = NODE_ACTION},
    [TAG_FIRE] = {.kind = NODE_FIRE},
    [TAG_FIRE_REF] = {.kind = NODE_REFERENCE, .target = NODE_FIRE},
    [TAG_BULLET] = {.kind = NODE_BULLET},
    [TAG_BULLET_REF] = {.kind = NODE_REFERENCE, .target = NODE_BULLET},
    [TAG_REPEAT] = {.kind = NODE_REPEAT},
    [TAG_WAIT] = {.kind = NODE_WAIT},
    [TAG_VANISH] = {.kind = NODE_VANISH},
    [TAG_CHANGE_DIRECTION] = {.kind = NODE_CHANGE_DIRECTION},
    [TAG_CHANGE_SPEED] = {.kind = NODE_CHANGE_SPEED},
    [TAG_ACCEL] = {.kind = NODE_ACCEL},
    [TAG_IF] = {.kind = NODE_IF},
    [TAG_THEN] = {.kind = NODE_ACTION},
    [TAG_ELSE] = {.kind = NODE_ACTION},
    [TAG_CHANGE_COLOR] = {.kind = NODE_ACTION},
    [TAG_CHANGE_SCALE] = {.kind = NODE_ACTION},
};

static const char *const value_types[] = {
    [VALUE_AIM] = "aim",
    [VALUE_ABSOLUTE] = "absolute",
    [VALUE_RELATIVE] = "relative",
    [VALUE_SEQUENCE] = "sequence",
};

static ergo_code read_node(tree_reader *reader, const markup_element *element, tree_node **result);

// `first` is both the default type and the first of those that the element allows.
static ergo_code read_value(tree_reader *reader, const markup_element *element,
                            tree_value_type first, tree_value *value) {
    const char *type = markup_value(element, "type");
    value->type = first;
    while (type && !text_is(type, value_types[value->type])) {
        if (value->type == VALUE_SEQUENCE)
            return REFUSE(reader, element->line,
                          "unknown type \"%s\" for <%s>; expected %sabsolute, relative or sequence",
                          text_excerpt_of(type).text, element->name,
                          first == VALUE_AIM ? "aim, " : "");
        value->type++;
    }
    if (!element->text[0] && grammar_tag_of(element) == TAG_DIRECTION)
        return expression_of_number(reader, 0, &value->expr);
    return expression_of_element(reader, element, &value->expr);
}

static ergo_code read_times(tree_reader *reader, const markup_element *element, tree_node *node) {
    TRY(expression_of_element(reader, element, &node->count));
    if (node->count->op != EXPR_NUMBER || node->count->number != 0)
        return ERGO_OK;
    return reader_remark_on(reader, element->line,
                            "a <times> of 0 repeats for ever in some players, but here, as in "
                            "libbulletml, it runs once");
}

// Stores a value in `node`, or gives a new node in `child`.
static ergo_code read_part(tree_reader *reader, const markup_element *part, tree_node *node,
                           tree_node **child) {
    switch (grammar_tag_of(part)) {
    case TAG_DIRECTION: return read_value(reader, part, VALUE_AIM, &node->direction);
    case TAG_SPEED: return read_value(reader, part, VALUE_ABSOLUTE, &node->speed);
    case TAG_HORIZONTAL: return read_value(reader, part, VALUE_ABSOLUTE, &node->horizontal);
    case TAG_VERTICAL: return read_value(reader, part, VALUE_ABSOLUTE, &node->vertical);
    case TAG_COND: return python_read_condition(reader, part, node);
    case TAG_OFFSET: return python_read_offset(reader, part, node);
    case TAG_SPRITE:
    case TAG_COLOR:
    case TAG_SCALE: return looks_read(reader, part, node);
    case TAG_TIMES: return read_times(reader, part, node);
    case TAG_TERM: return expression_of_element(reader, part, &node->count);
    case TAG_PARAM:
        return expression_of_element(reader, part, &node->parameters[node->parameter_count++]);
    default: return read_node(reader, part, child);
    }
}

// Wherever they are written, a bullet's references run after its inline actions, and an `else` is
// the second branch.
static bool comes_last(const tree_node *parent, const markup_element *part) {
    grammar_tag tag = grammar_tag_of(part);
    return tag == TAG_ELSE || (tag == TAG_ACTION_REF && parent->kind == NODE_BULLET);
}

static ergo_code read_parts(tree_reader *reader, const markup_element *element, tree_node *node) {
    const tree_node *deferred = NULL;
    const tree_node **end = &node->first_child, **deferred_end = &deferred;
    for (markup_element *part = element->first_child; part; part = part->next_sibling) {
        tree_node *child = NULL;
        if (!part->is_refused)
            TRY_ON(reader, read_part(reader, part, node, &child));
        part->is_node = child != NULL;
        if (child && comes_last(node, part)) {
            *deferred_end = child;
            deferred_end = &child->next_sibling;
        } else if (child) {
            *end = child;
            end = &child->next_sibling;
        }
    }
    *end = deferred;
    return ERGO_OK;
}

static ergo_code read_label(tree_reader *reader, const markup_element *element,
                            reader_node *entry) {
    const char *label = markup_value(element, "label");
    grammar_tag tag = grammar_tag_of(element);
    if (entry->node->kind == NODE_REFERENCE) {
        entry->wanted_label = label;
    } else if (label && (tag == TAG_ACTION || tag == TAG_FIRE || tag == TAG_BULLET)) {
        entry->node->label = tree_storage_copy(&reader->kept, label, strlen(label));
        if (!entry->node->label)
            return reader_out_of_memory(reader);
    }
    return ERGO_OK;
}

static ergo_code read_node(tree_reader *reader, const markup_element *element, tree_node **result) {
    grammar_tag tag = grammar_tag_of(element);
    reader_node *entry = reader_add_node(reader, node_kinds[tag].kind, element->line);
    if (!entry)
        return reader_out_of_memory(reader);
    entry->element = element;
    entry->wanted_kind = node_kinds[tag].target;
    tree_node *node = *result = entry->node;
    TRY(read_label(reader, element, entry));
    if (node->kind == NODE_FIRE || node->kind == NODE_BULLET)
        TRY_ON(reader, extras_read(reader, element, node));
    if (tag == TAG_CHANGE_COLOR || tag == TAG_CHANGE_SCALE)
        return looks_read_change(reader, element, node);
    if (node->kind == NODE_WAIT)
        return expression_of_element(reader, element, &node->count);
    return read_parts(reader, element, node);
}

static ergo_code read_orientation(tree_reader *reader, const markup_element *root, tree *document) {
    const char *type = markup_value(root, "type");
    document->horizontal = type && text_is(type, "horizontal");
    if (!type || document->horizontal || text_is(type, "vertical") || text_is(type, "none"))
        return ERGO_OK;
    return REFUSE(reader, root->line,
                  "unknown type \"%s\" for <bulletml>; expected none, vertical or horizontal",
                  text_excerpt_of(type).text);
}

static ergo_code read_root(tree_reader *reader, const markup_element *root, tree *document) {
    TRY(grammar_check(reader, root));
    TRY_ON(reader, read_orientation(reader, root, document));
    for (const markup_element *child = root->first_child; child; child = child->next_sibling) {
        tree_node *definition = NULL;
        if (!child->is_refused)
            TRY(read_node(reader, child, &definition));
    }
    document->node_count = reader->node_count;
    if (reader->reads_sign) {
        tree_setting *sign = &document->settings[document->setting_count++];
        *sign = (tree_setting){"sign", .has_range = true, .low = -1, .high = 1};
        TRY(expression_of_number(reader, 1, &sign->preset));
    }
    TRY(labels_resolve(reader));
    for (const reader_node *entry = reader->first_node; entry; entry = entry->next)
        if (entry->node->kind == NODE_FIRE)
            TRY_ON(reader, traits_check_shot(reader, entry->node));
    return labels_find_tops(reader, root->line, document);
}

ergo_code tree_read_with(tree_reader *reader, const void *bytes, size_t size, tree *document) {
    if (size > TREE_MAX_BYTES)
        return REFUSE(reader, 0, "the file is larger than %d MiB", TREE_MAX_BYTES >> 20);
    if (text_leading_blanks(bytes, size) == size)
        return REFUSE(reader, 1, "the file is empty");
    TRY(xml_read(reader, bytes, size, &reader->root));
    return read_root(reader, reader->root, document);
}

static void sort_by_line(ergo_error *errors, int count) {
    for (int i = 1; i < count; i++) {
        ergo_error error = errors[i];
        int place = i;
        for (; place > 0 && errors[place - 1].line > error.line; place--)
            errors[place] = errors[place - 1];
        errors[place] = error;
    }
}

int tree_read_faults(tree *document, const char *name, const void *bytes, size_t size,
                     const style_names *styles, ergo_error *errors, int capacity) {
    tree_reader reader = {.file = name, .error = errors, .room = capacity - 1, .styles = styles};
    *document = (tree){0};
    ergo_code last = tree_read_with(&reader, bytes, size, document);
    int faults = reader.faults + (last != ERGO_OK);
    tree_storage_free(reader.scratch);
    document->storage = reader.kept;
    if (faults > 0)
        tree_free(document);
    sort_by_line(errors, faults);
    return faults;
}

ergo_code tree_read(tree *document, const char *name, const void *bytes, size_t size,
                    ergo_error *error) {
    ergo_error first;
    if (tree_read_faults(document, name, bytes, size, NULL, &first, 1) == 0)
        return ERGO_OK;
    if (error)
        *error = first;
    return first.code;
}

int tree_read_warnings(const char *name, const void *bytes, size_t size, ergo_error *warnings,
                       int capacity) {
    tree_reader reader = {.file = name, .error = warnings};
    tree document = {0};
    int count = 0;
    if (tree_read_with(&reader, bytes, size, &document) == ERGO_OK) {
        reader.room = capacity - 1;
        ergo_code last = labels_warn_of_repeats(&reader);
        if (last == ERGO_OK)
            last = warnings_of_remarks(&reader);
        if (last == ERGO_OK)
            last = warnings_of_parameters(&reader, &document);
        if (last == ERGO_OK)
            last = warnings_of_styles(&reader);
        count = reader.faults + (last != ERGO_OK);
    }
    tree_storage_free(reader.scratch);
    tree_storage_free(reader.kept);
    sort_by_line(warnings, count);
    return count;
}
