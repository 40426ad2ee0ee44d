// BulletML spells a ring, a fan or a stack as one shot and a loop of others. This finds them again.
#include "language/convert/converter.h"

#include <math.h>
#include <string.h>

// A loop of one fire, whose angle and speed grow evenly.
typedef struct {
    statement fire; // with those of the first turn
    const formula *count, *angle_step, *speed_step;
} volley;

static bool items_name(const item *list, const local *name) {
    while (list && !formula_names(list->value, name))
        list = list->next;
    return list != NULL;
}

static bool block_names(const statement *s, const local *name) {
    for (; s; s = s->next) {
        const formula *parts[] = {s->value, s->ticks, s->angle, s->speed};
        for (int i = 0; i < 4; i++)
            if (formula_names(parts[i], name))
                return true;
        if (items_name(s->arguments, name) || items_name(s->options, name) ||
            block_names(s->body, name) || block_names(s->otherwise, name))
            return true;
    }
    return false;
}

static bool items_equal(const item *a, const item *b) {
    for (; a && b; a = a->next, b = b->next)
        if (!formulas_equal(a->value, b->value) || (a->name && strcmp(a->name, b->name) != 0))
            return false;
    return a == b;
}

// One that is left to the bullet does not grow.
static bool split(workshop *w, const formula **value, const formula *index, const formula **step) {
    *step = number_formula(w, 0);
    return !*value || (!((*value)->traits & IS_RANDOM) && split_sum(w, *value, index, value, step));
}

static bool find_volley(workshop *w, volley *v, const formula *index) {
    statement *fire = &v->fire, rest = *fire;
    rest.angle = rest.speed = NULL;
    // A random item is not even equal to itself.
    return fire->kind == SAY_FIRE && !fire->next && !block_names(&rest, index->name) &&
           items_equal(fire->arguments, fire->arguments) &&
           items_equal(fire->options, fire->options) &&
           split(w, &fire->angle, index, &v->angle_step) &&
           split(w, &fire->speed, index, &v->speed_step);
}

static bool is_step_before(workshop *w, const formula *earlier, const formula *first,
                           const formula *step) {
    if (!earlier || !first)
        return earlier == first;
    const formula *gap = sum_with(w, sum_of(w, earlier, step), -1, first);
    return !(gap->traits & VARIES) && fabs(gap->range.low) < 1e-9;
}

static bool starts_volley(workshop *w, const statement *earlier, const volley *v) {
    const statement *fire = &v->fire;
    return earlier && earlier->kind == SAY_FIRE && !earlier->body && !fire->body &&
           strcmp(earlier->word, fire->word) == 0 &&
           items_equal(earlier->arguments, fire->arguments) &&
           items_equal(earlier->options, fire->options) &&
           is_step_before(w, earlier->angle, fire->angle, v->angle_step) &&
           is_step_before(w, earlier->speed, fire->speed, v->speed_step);
}

static bool is_volley(const statement *fire) {
    for (const item *option = fire->options; option; option = option->next)
        if (strstr(" ring fan stack ", option->name))
            return true;
    return false;
}

static void add_shape(converter *c, volley *v) {
    workshop *w = c->w;
    item *shape = NULL, **end = &shape;
    const formula *circle = operation(w, EXPR_MULTIPLY, v->angle_step, v->count);
    if (is_number(v->angle_step, 0)) {
        add_item(c, &shape, "stack", v->count);
        add_item(c, &shape, "speed_step", v->speed_step);
    } else if (!(circle->traits & VARIES) && fabs(circle->range.low - 360) < 1e-9) {
        add_item(c, &shape, "ring", v->count);
    } else {
        const formula *spread =
            sum_with(w, number_formula(w, 0), v->count->range.low - 1, v->angle_step);
        v->fire.angle = sum_with(w, v->fire.angle, (v->count->range.low - 1) / 2, v->angle_step);
        add_item(c, &shape, "fan", v->count);
        add_item(c, &shape, "spread", spread);
    }
    while (*end)
        end = &(*end)->next;
    *end = v->fire.options;
    v->fire.options = shape;
}

static bool say_volley(writer *at, volley v) {
    workshop *w = at->c->w;
    bool turns = !is_number(v.angle_step, 0), speeds_up = !is_number(v.speed_step, 0);
    if (turns == speeds_up || is_volley(&v.fire) || (turns && v.count->kind != FORMULA_NUMBER))
        return false;
    bool joins = starts_volley(w, at->last, &v);
    if (joins) {
        v.fire = *at->last;
        v.count = operation(w, EXPR_ADD, v.count, number_formula(w, 1));
    }
    if (is_number(v.count, 1))
        say(at, v.fire);
    else {
        add_shape(at->c, &v);
        *(joins ? at->last : say(at, v.fire)) = v.fire;
    }
    return true;
}

void say_loop(writer *at, const formula *index, const formula *count, statement *body) {
    workshop *w = at->c->w;
    if (!body || workshop_failed(w))
        return;
    volley v = {*body, .count = count};
    if (find_volley(w, &v, index) && say_volley(at, v))
        return;
    bool counts = block_names(body, index->name);
    say(at, (statement){SAY_REPEAT, .subject = counts ? index : NULL,
                        .value = counts ? whole_part(w, count) : count, .body = body});
}
