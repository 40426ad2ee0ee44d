// What a name stands for. Each symbol points to its latest binding, so a search takes one step.
#include "language/spell/lowering/built_ins.h"

#include <string.h>

enum {
    MOST_OFFERS = 2000, // for one suggestion, so that a file of many names is still refused quickly
    MOST_LENGTH_GAP = 6,
};

meaning *meaning_of(lowering *l, symbol *name) {
    if (!name->meaning)
        name->meaning = TAKE(l->reading, meaning);
    return name->meaning;
}

binding *bind_name(lowering *l, symbol *name, value v, const char *role) {
    meaning *means = meaning_of(l, name);
    binding *made = TAKE(l->reading, binding);
    *made = (binding){name, v, role, l->frame, l->block, means->local, l->bindings};
    return means->local = l->bindings = made;
}

void declare_local(lowering *l, const syntax *named, value v, const char *role) {
    const binding *same = meaning_of(l, named->name)->local;
    if (syntax_reserves(named->name))
        COMPLAIN(l, named->place, "\"%s\" is a word of the language, and cannot be a name",
                 named->name->text);
    else if (same && same->frame == l->frame && same->block == l->block)
        COMPLAIN(l, named->place, "\"%s\" is already declared here", named->name->text);
    bind_name(l, named->name, v, role);
}

frame_mark enter_frame(lowering *l, frame *inner) {
    frame_mark mark = {l->frame, l->bindings};
    l->frame = inner;
    return mark;
}

void leave_frame(lowering *l, frame_mark mark) {
    drop_names(l, mark.bindings);
    l->frame = mark.frame;
}

static int numbers_in(value v) {
    bool is_choice = (v.kind == IS_STYLE && (v.styles & (v.styles - 1)) != 0) ||
                     (v.kind == IS_NAME && v.x->op != EXPR_NUMBER);
    return v.kind == IS_POINT ? 2 : v.kind == IS_NUMBER || v.kind == IS_COLOUR || is_choice;
}

value as_parameter(lowering *l, value v, int *count, source_place place) {
    int numbers = numbers_in(v);
    if (*count + numbers > TREE_MAX_PARAMETERS) {
        refuse(l->reading, place, "at most %d numbers can be passed, and a point is two",
               TREE_MAX_PARAMETERS);
        return bad_value(l);
    }
    if (v.kind == IS_STYLE && numbers == 0)
        v.x = number_term(l, style_set_first(v.styles));
    if (numbers > 0)
        v.x = v.y = leaf_term(l, EXPR_PARAMETER, (*count)++);
    if (numbers > 1)
        v.y = leaf_term(l, EXPR_PARAMETER, (*count)++);
    return v;
}

void pass_value(tree_node *reference, value v) {
    for (int i = 0; i < numbers_in(v) && reference->parameter_count < TREE_MAX_PARAMETERS; i++)
        reference->parameters[reference->parameter_count++] = i ? v.y : v.x;
}

static bool can_see(const frame *from, const binding *local) {
    for (; local && from; from = from->outer)
        if (local->frame == from)
            return true;
    return false;
}

// A fire's block gets what it names as parameters, through each block between.
binding *seen_from(lowering *l, frame *from, binding *local, source_place place) {
    const value *v = &local->value;
    bool is_constant = !term_needs(v->x) && !term_needs(v->y);
    if (local->frame == from || (is_constant && local->role))
        return local;
    for (binding *copy = from->copied; copy; copy = copy->earlier)
        if (copy->name == local->name)
            return copy;
    value outside = seen_from(l, from->outer, local, place)->value;
    int count = from->copies->parameter_count;
    binding *copy = TAKE(l->reading, binding);
    *copy = (binding){local->name, as_parameter(l, outside, &count, place),
                      "a copy of the shooter's", from, .earlier = from->copied};
    pass_value(from->copies, outside);
    if (copy->value.kind != IS_BAD)
        from->copied = copy;
    return copy;
}

binding *find_local(lowering *l, const syntax *named) {
    binding *local = meaning_of(l, named->name)->local;
    return can_see(l->frame, local) ? seen_from(l, l->frame, local, named->place) : NULL;
}

global *find_global(lowering *l, const symbol *name) {
    return name->meaning && !l->frame->is_library ? name->meaning->global : NULL;
}

static bool could_be_meant(const lowering *l, const meaning *m, bool is_call) {
    if (!m || m->global)
        return m != NULL;
    if (is_call)
        return m->built_in && m->built_in->rest[0] == '(';
    return m->is_own_value || m->built_in || m->style || m->colour || can_see(l->frame, m->local);
}

text_nearest nearest_name(lowering *l, const syntax *named) {
    text_nearest nearest = {.written = named->name->text};
    if (l->reading->lacks_names || is_refused(l->reading, named->place))
        return nearest;
    int offers = 0;
    for (const symbol *s = l->reading->latest; s && offers < MOST_OFFERS; s = s->earlier) {
        bool is_close = s->length <= named->name->length + MOST_LENGTH_GAP &&
                        named->name->length <= s->length + MOST_LENGTH_GAP;
        if (!is_close || s == named->name ||
            !could_be_meant(l, s->meaning, named->kind == SYNTAX_CALL))
            continue;
        text_offer(&nearest, s->text);
        offers++;
        if (nearest.distance > 1 && s->length <= named->name->length + 2 &&
            strncmp(s->text, nearest.written, named->name->length) == 0)
            nearest = (text_nearest){nearest.written, s->text, .distance = 1};
    }
    if (l->own_styles && offers < MOST_OFFERS)
        styles_offer(l->own_styles, &nearest);
    return nearest;
}

#define LISTED(constant, name) " " name

void refuse_name(lowering *l, const syntax *named, const char *what) {
    text_nearest nearest = nearest_name(l, named);
    if (l->reading->lacks_names)
        return;
    if (named == l->colour && named->kind == SYNTAX_NAME && (!nearest.name || nearest.distance > 1))
        refuse(l->reading, named->place,
               "unknown colour \"%s\"; the colours are:" ERGO_COLOUR_LIST(LISTED), nearest.written);
    else
        refuse_unknown(l->reading, named->place, what, &nearest);
}

// Gives up at `enough`, or where the syntax is deeper than lowering will go.
static int count_name(lowering *l, const symbol *name, const syntax *s, int enough, int depth) {
    if (depth > SPELL_MAX_DEPTH || !spend(l, 1))
        return enough;
    int count = s->name == name && s->kind != SYNTAX_OPTION && s->kind != SYNTAX_MEMBER;
    const syntax *parts[] = {s->left, s->right, s->third};
    for (int i = 0; i < 3 && count < enough; i++)
        count += parts[i] ? count_name(l, name, parts[i], enough, depth + 1) : 0;
    for (const syntax *item = s->items; item && count < enough; item = item->next)
        count += count_name(l, name, item, enough, depth + 1);
    return count;
}

bool is_named_in(lowering *l, const symbol *name, const syntax *expression, int times) {
    return count_name(l, name, expression, times, 0) >= times;
}
