#include "language/bulletml/grammar.h"

#include "language/text/text.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define BIT(tag) ((tag_set)1 << (tag))
#define ONLY(name) BIT(TAG_##name)

typedef uint64_t tag_set;

#define ACTIONS (ONLY(ACTION) | ONLY(ACTION_REF))
#define BULLETS (ONLY(BULLET) | ONLY(BULLET_REF))
#define REFERENCES (ONLY(ACTION_REF) | ONLY(FIRE_REF) | ONLY(BULLET_REF))
#define DEFINITIONS (ONLY(ACTION) | ONLY(FIRE) | ONLY(BULLET))
#define MOTION (ONLY(DIRECTION) | ONLY(SPEED))
#define AXES (ONLY(HORIZONTAL) | ONLY(VERTICAL))
#define LOOKS (ONLY(SPRITE) | ONLY(COLOR) | ONLY(SCALE))
#define CHANNELS (ONLY(RED) | ONLY(GREEN) | ONLY(BLUE) | ONLY(ALPHA) | ONLY(OPACITY))
#define CHANGES                                                                                    \
    (ONLY(CHANGE_DIRECTION) | ONLY(CHANGE_SPEED) | ONLY(ACCEL) | ONLY(CHANGE_COLOR) |              \
     ONLY(CHANGE_SCALE))
#define COMMANDS                                                                                   \
    (ACTIONS | CHANGES | ONLY(FIRE) | ONLY(FIRE_REF) | ONLY(REPEAT) | ONLY(WAIT) | ONLY(VANISH) |  \
     ONLY(IF))
#define EXPRESSIONS                                                                                \
    (MOTION | AXES | CHANNELS | ONLY(WAIT) | ONLY(TIMES) | ONLY(TERM) | ONLY(PARAM) | ONLY(COND) | \
     ONLY(X) | ONLY(Y) | ONLY(SPRITE) | ONLY(SCALE))
#define STANDARD (BIT(TAG_IF) - 1)

// Each field but the name is a set of children.
typedef struct {
    const char *name;
    tag_set many, once;
    tag_set needed[2]; // one member of each
} rule;

static const rule rules[TAG_UNKNOWN] = {
    [TAG_BULLETML] = {"bulletml", .many = DEFINITIONS},
    [TAG_ACTION] = {"action", .many = COMMANDS},
    [TAG_ACTION_REF] = {"actionRef", .many = ONLY(PARAM)},
    [TAG_FIRE] = {"fire", .once = MOTION | BULLETS | LOOKS | ONLY(OFFSET), .needed = {BULLETS}},
    [TAG_FIRE_REF] = {"fireRef", .many = ONLY(PARAM)},
    [TAG_BULLET] = {"bullet", .many = ACTIONS, .once = MOTION | LOOKS},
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
    [TAG_IF] = {"py:if", .once = ONLY(COND) | ONLY(THEN) | ONLY(ELSE),
                .needed = {ONLY(COND), ONLY(THEN)}},
    [TAG_COND] = {.name = "py:cond"},
    [TAG_THEN] = {"py:then", .many = COMMANDS},
    [TAG_ELSE] = {"py:else", .many = COMMANDS},
    [TAG_OFFSET] = {"py:offset", .once = ONLY(X) | ONLY(Y)},
    [TAG_X] = {.name = "py:x"},
    [TAG_Y] = {.name = "py:y"},
    [TAG_SPRITE] = {.name = "sprite"},
    [TAG_SCALE] = {.name = "scale"},
    [TAG_COLOR] = {"color", .once = CHANNELS},
    [TAG_RED] = {.name = "red"},
    [TAG_GREEN] = {.name = "green"},
    [TAG_BLUE] = {.name = "blue"},
    [TAG_ALPHA] = {.name = "alpha"},
    [TAG_OPACITY] = {.name = "opacity"},
    [TAG_CHANGE_COLOR] = {"changeColor", .once = ONLY(COLOR) | ONLY(TERM),
                          .needed = {ONLY(COLOR), ONLY(TERM)}},
    [TAG_CHANGE_SCALE] = {"changeScale", .once = ONLY(SCALE) | ONLY(TERM),
                          .needed = {ONLY(SCALE), ONLY(TERM)}},
};

static grammar_tag tag_named(const char *name) {
    grammar_tag tag = 0;
    while (tag < TAG_UNKNOWN && strcmp(name, rules[tag].name) != 0)
        tag++;
    return tag;
}

grammar_tag grammar_tag_of(const markup_element *element) {
    return tag_named(element->name);
}

bool grammar_is_command(const char *name) {
    return (BIT(tag_named(name)) & (COMMANDS | BULLETS)) != 0;
}

const markup_element *grammar_child(const markup_element *element, grammar_tag tag) {
    const markup_element *child = element->first_child;
    while (child && (child->is_refused || grammar_tag_of(child) != tag))
        child = child->next_sibling;
    return child;
}

typedef struct {
    char text[256];
} tag_list;

// Gives "<a>, <b> or <c>".
static tag_list list_tags(tag_set set) {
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
    tag_set allowed = rules[parent].many | rules[parent].once;
    allowed = allowed & STANDARD && parent < TAG_IF ? allowed & STANDARD : allowed;
    const char *instead = BIT(parent) & EXPRESSIONS ? "an expression" : "nothing";
    return REFUSE(reader, child->line, "<%s> cannot be inside <%s>, which takes %s", child->name,
                  rules[parent].name, allowed ? list_tags(allowed).text : instead);
}

// `earlier` is the set of the siblings before `child`.
static ergo_code check_place(tree_reader *reader, grammar_tag parent, const markup_element *child,
                             tag_set earlier) {
    const rule *r = &rules[parent];
    tag_set bit = BIT(grammar_tag_of(child));
    if (bit == ONLY(UNKNOWN))
        return refuse_unknown(reader, child);
    if (!(bit & (r->many | r->once)))
        return refuse_misplaced(reader, parent, child);
    tag_set rivals = bit & BULLETS ? BULLETS : bit;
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
    tag_set seen = 0;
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
    return BIT(tag) & (MOTION | AXES | ONLY(BULLETML) | ONLY(OFFSET) | ONLY(SCALE)) ? "type" : NULL;
}

// Other players' attributes get a warning, but one that is a slip away from the element's own is a
// fault.
static ergo_code check_attribute(tree_reader *reader, grammar_tag tag,
                                 const markup_element *element, const markup_attribute *attribute) {
    if (attribute->is_extra && tag != TAG_FIRE && tag != TAG_BULLET)
        return REFUSE(reader, element->line,
                      "ergo:%s cannot be on <%s>; only <fire> and <bullet> take ergo: attributes",
                      text_excerpt_of(attribute->name).text, element->name);
    const char *own = own_attribute(tag);
    if (attribute->is_extra || (own && strcmp(attribute->name, own) == 0))
        return ERGO_OK;
    if (!own)
        return markup_ignore_attribute(reader, element, attribute->name);
    text_nearest nearest = {.written = attribute->name};
    text_offer(&nearest, own);
    if (nearest.distance <= 1)
        return REFUSE(reader, element->line,
                      "unknown attribute %s on <%s>; the nearest known one is %s", attribute->name,
                      element->name, own);
    return markup_ignore_attribute(reader, element, attribute->name);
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
