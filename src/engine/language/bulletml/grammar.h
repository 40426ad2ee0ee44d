// Which elements BulletML and its dialects have, and what each may and must contain.
#pragma once

#include "language/bulletml/markup.h"

typedef enum {
    TAG_BULLETML,
    TAG_ACTION,
    TAG_ACTION_REF,
    TAG_FIRE,
    TAG_FIRE_REF,
    TAG_BULLET,
    TAG_BULLET_REF,
    TAG_REPEAT,
    TAG_WAIT,
    TAG_VANISH,
    TAG_CHANGE_DIRECTION,
    TAG_CHANGE_SPEED,
    TAG_ACCEL,
    TAG_DIRECTION,
    TAG_SPEED,
    TAG_HORIZONTAL,
    TAG_VERTICAL,
    TAG_TIMES,
    TAG_TERM,
    TAG_PARAM,
    TAG_IF, // python-bulletml's
    TAG_COND,
    TAG_THEN,
    TAG_ELSE,
    TAG_OFFSET,
    TAG_X,
    TAG_Y,
    TAG_SPRITE, // Noxalus's
    TAG_SCALE,
    TAG_COLOR,
    TAG_RED,
    TAG_GREEN,
    TAG_BLUE,
    TAG_ALPHA,
    TAG_OPACITY,
    TAG_CHANGE_COLOR,
    TAG_CHANGE_SCALE,
    TAG_UNKNOWN,
} grammar_tag;

grammar_tag grammar_tag_of(const markup_element *element);
bool grammar_is_command(const char *name);

// Its child of that kind, unless that was refused, or NULL.
const markup_element *grammar_child(const markup_element *element, grammar_tag tag);

// Checks the names, places and numbers of all elements under `element`, and that text, labels and
// ergo: attributes stand only where they have a meaning.
ergo_code grammar_check(tree_reader *reader, const markup_element *element);
