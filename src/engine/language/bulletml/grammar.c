#include "language/bulletml/grammar.h"

#include "language/text/text.h"

#include <stdio.h>
#include <string.h>

#define BIT(tag) (1U << (tag))
#define ONLY(name) BIT(TAG_##name)

enum {
    ACTIONS = ONLY(ACTION) | ONLY(ACTION_REF),
    BULLETS = ONLY(BULLET) | ONLY(BULLET_REF),
    REFERENCES = ONLY(ACTION_REF) | ONLY(FIRE_REF) | ONLY(BULLET_REF),
    DEFINITIONS = ONLY(ACTION) | ONLY(FIRE) | ONLY(BULLET),
    MOTION = ONLY(DIRECTION) | ONLY(SPEED),
    AXES = ONLY(HORIZONTAL) | ONLY(VERTICAL),
    COMMANDS = ACTIONS | ONLY(FIRE) | ONLY(FIRE_REF) | ONLY(REPEAT) | ONLY(WAIT) | ONLY(VANISH) |
               ONLY(CHANGE_DIRECTION) | ONLY(CHANGE_SPEED) | ONLY(ACCEL),
    EXPRESSIONS = MOTION | AXES | ONLY(WAIT) | ONLY(TIMES) | ONLY(TERM) | ONLY(PARAM),
};

// Each field but the name is a set of children.
typedef struct {
    const char *name;
    unsigned many, once;
    unsigned needed[2]; // one member of each
} rule;

static const rule rules[TAG_UNKNOWN] = {
    [TAG_BULLETML] = {"bulletml", .many = DEFINITIONS},
    [TAG_ACTION] = {"action", .many = COMMANDS},
    [TAG_ACTION_REF] = {"actionRef", .many = ONLY(PARAM)},
    [TAG_FIRE] = {"fire", .once = MOTION | BULLETS, .needed = {BULLETS}},
    [TAG_FIRE_REF] = {"fireRef", .many = ONLY(PARAM)},
    [TAG_BULLET] = {"bullet", .many = ACTIONS, .once = MOTION},
    [TAG_BULLET_REF] = {"bulletRef", .many = ONLY(PARAM)},
    [TAG_REPEAT] = {"repeat", .many = COMMANDS, .once = ONLY(TIMES),
                    .needed = {ONLY(TIMES), ACTIONS}},
    [TAG_WAIT] = {.name = "wait"},
    [TAG_VANISH] = {.name = "vanish"},
    [TAG_CHANGE_DIRECTION] = {"changeDirection", .once = ONLY(DIRECTION) | ONLY(TERM),
                              .needed = {ONLY(DIRECTION), ONLY(TERM)}},
    [TAG_CHANGE_SPEED] = {"changeSpeed", .once = ONLY(SPEED) | ONLY(TERM),
                          .needed = {ONLY(SPEED), ONLY(TERM)}},
    [TAG_ACCEL] = {"accel", .once = AXES | ONLY(TERM), .needed = {ONLY(TERM)}},
    [TAG_DIRECTION] = {.name = "direction"},
    [TAG_SPEED] = {.name = "speed"},
    [TAG_HORIZONTAL] = {.name = "horizontal"},
    [TAG_VERTICAL] = {.name = "vertical"},
    [TAG_TIMES] = {.name = "times"},
    [TAG_TERM] = {.name = "term"},
    [TAG_PARAM] = {.name = "param"},
};

grammar_tag grammar_tag_of(const markup_element *element) {
    grammar_tag tag = 0;
    while (tag < TAG_UNKNOWN && strcmp(element->name, rules[tag].name) != 0)
        tag++;
    return tag;
}

typedef struct {
    char text[256];
} tag_list;

// Gives "<a>, <b> or <c>".
static tag_list list_tags(unsigned set) {
    tag_list list = {{0}};
    for (grammar_tag tag = 0; tag < TAG_UNKNOWN; tag++) {
        if (!(set & BIT(tag)))
            continue;
        set &= ~BIT(tag);
        size_t used = strlen(list.text);
        const char *separator = used == 0 ? "" : set ? ", " : " or ";
        snprintf(list.text + used, sizeof list.text - used, "%s<%s>", separator, rules[tag].name);
    }
    return list;
}

static ergo_code refuse_unknown(tree_reader *reader, const markup_element *element) {
    text_nearest nearest = {.written = element->name};
    for (grammar_tag tag = 0; tag < TAG_UNKNOWN; tag++)
        text_offer(&nearest, rules[tag].name);
    return REFUSE(reader, element->line, "unknown element <%s>; the nearest known one is <%s>",
                  text_excerpt_of(element->name).text, nearest.name);
}

static ergo_code refuse_misplaced(tree_reader *reader, grammar_tag parent,
                                  const markup_element *child) {
    unsigned allowed = rules[parent].many | rules[parent].once;
    const char *instead = BIT(parent) & EXPRESSIONS ? "an expression" : "nothing";
    return REFUSE(reader, child->line, "<%s> cannot be inside <%s>, which takes %s", child->name,
                  rules[parent].name, allowed ? list_tags(allowed).text : instead);
}

// `earlier` is the set of the siblings before `child`.
static ergo_code check_place(tree_reader *reader, grammar_tag parent, const markup_element *child,
                             unsigned earlier) {
    const rule *r = &rules[parent];
    unsigned bit = BIT(grammar_tag_of(child));
    if (bit == ONLY(UNKNOWN))
        return refuse_unknown(reader, child);
    if (!(bit & (r->many | r->once)))
        return refuse_misplaced(reader, parent, child);
    unsigned rivals = bit & BULLETS ? BULLETS : bit;
    if ((bit & r->once) && (earlier & rivals))
        return REFUSE(reader, child->line, "<%s> takes only one %s", r->name,
                      list_tags(rivals).text);
    // The reference player skips such a command, which cannot be what its author meant.
    if (parent == TAG_REPEAT && (bit & COMMANDS) && !((earlier | bit) & ACTIONS))
        return REFUSE(reader, child->line, "<%s> in a <repeat> belongs inside its <action>",
                      child->name);
    return ERGO_OK;
}

static ergo_code check_children(tree_reader *reader, grammar_tag tag,
                                const markup_element *element) {
    unsigned seen = 0;
    int count = 0;
    bool any_refused = false;
    for (markup_element *child = element->first_child; child; child = child->next_sibling) {
        ergo_code code = check_place(reader, tag, child, seen);
        if (code == ERGO_OK && (BIT(tag) & REFERENCES) && ++count > TREE_MAX_PARAMETERS)
            code = REFUSE(reader, child->line, "<%s> has more than %d parameters", element->name,
                          TREE_MAX_PARAMETERS);
        child->is_refused = code != ERGO_OK;
        any_refused |= child->is_refused;
        TRY_ON(reader, code);
        if (!child->is_refused)
            TRY(grammar_check(reader, child));
        seen |= BIT(grammar_tag_of(child));
    }
    // A refused child is probably the missing one, misspelt.
    for (int i = 0; i < 2 && !any_refused; i++)
        if (rules[tag].needed[i] && !(seen & rules[tag].needed[i]))
            TRY_ON(reader, REFUSE(reader, element->line, "<%s> has no %s", element->name,
                                  list_tags(rules[tag].needed[i]).text));
    return ERGO_OK;
}

static const char *own_attribute(grammar_tag tag) {
    if (BIT(tag) & (DEFINITIONS | REFERENCES))
        return "label";
    return BIT(tag) & (MOTION | AXES | ONLY(BULLETML)) ? "type" : NULL;
}

// Other players' attributes are let through, but not one that is a slip away from the element's
// own.
static ergo_code check_attribute(tree_reader *reader, grammar_tag tag,
                                 const markup_element *element, const markup_attribute *attribute) {
    if (attribute->is_extra && tag != TAG_FIRE && tag != TAG_BULLET)
        return REFUSE(reader, element->line,
                      "ergo:%s cannot be on <%s>; only <fire> and <bullet> take ergo: attributes",
                      text_excerpt_of(attribute->name).text, element->name);
    const char *own = own_attribute(tag);
    if (attribute->is_extra || !own || strcmp(attribute->name, own) == 0)
        return ERGO_OK;
    text_nearest nearest = {.written = attribute->name};
    text_offer(&nearest, own);
    if (nearest.distance <= 1)
        return REFUSE(reader, element->line,
                      "unknown attribute %s on <%s>; the nearest known one is %s", attribute->name,
                      element->name, own);
    return ERGO_OK;
}

ergo_code grammar_check(tree_reader *reader, const markup_element *element) {
    grammar_tag tag = grammar_tag_of(element);
    for (const markup_attribute *a = element->attributes; a; a = a->next)
        TRY_ON(reader, check_attribute(reader, tag, element, a));
    if ((BIT(tag) & REFERENCES) && !markup_value(element, "label"))
        TRY_ON(reader, REFUSE(reader, element->line, "<%s> has no label", element->name));
    if (element->text[0] && !(BIT(tag) & EXPRESSIONS))
        TRY_ON(reader, REFUSE(reader, element->text_line, "stray text \"%s\" in <%s>",
                              text_excerpt_of(element->text).text, element->name));
    return check_children(reader, tag, element);
}
