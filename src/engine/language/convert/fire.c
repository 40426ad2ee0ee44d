// A <fire>. In BulletML a bullet's values outrank its fire's, and in .spell it is the other way
// round, so the fire leaves out what its bullet has.
#include "language/convert/converter.h"

#include "language/traits.h"

typedef struct {
    const tree_node *fire, *bullet;
    const context *in;
    meanings inside; // the bullet
} shot;

// Whether the fire has to know the value that its bullet gives.
static bool looks_inside(const shot *s, sequence_kind kind) {
    tree_value value = sequence_value(s->bullet, kind);
    return value.expr && (value.type == VALUE_SEQUENCE || !s->bullet->label ||
                          (s->in->after.sequences[kind].may & CONTINUES) ||
                          (kind == OF_DIRECTION && s->fire->place.x));
}

// Gives NULL if the fire has no need to say it.
static const formula *course_part(writer *at, const shot *s, sequence_kind kind) {
    tree_value own = sequence_value(s->fire, kind), last = sequence_value(s->bullet, kind);
    if (last.expr && !looks_inside(s, kind))
        return NULL;
    if (own.expr && last.type == VALUE_SEQUENCE) {
        const formula *first = value_formula(at, kind, own, &s->in->names);
        at->sequences[kind].last = first;
        at->sequences[kind].is_set = NULL;
    }
    const formula *value =
        value_formula(at, kind, last.expr ? last : own, last.expr ? &s->inside : &s->in->names);
    keep_sequence(at, kind, value, s->in->after.sequences[kind]);
    bool bullet_has_it = s->bullet->label && last.expr && last.type != VALUE_SEQUENCE;
    if (bullet_has_it && !(value->traits & IS_RANDOM) && !s->fire->place.x)
        return NULL;
    value = at->sequences[kind].last;
    if (kind == OF_DIRECTION && (last.expr ? last : own).type == VALUE_SEQUENCE)
        return without_whole_turns(at->c->w, value);
    return kind == OF_SPEED && is_number(value, 1) && !bullet_has_it && !own.expr && !last.expr
               ? NULL
               : value;
}

// In .spell, `aim` in a fire is measured from the offset.
static void add_offset(writer *at, statement *made, const shot *s) {
    workshop *w = at->c->w;
    const tree_place *place = &s->fire->place;
    const formula *x = formula_of(w, place->x, &s->in->names),
                  *y = formula_of(w, place->y, &s->in->names);
    if (!is_steady(made->angle) || (made->angle->newest > 0 && made->angle->is_sum))
        made->angle = named(at, "direction", made->angle);
    const formula *offset = call_formula(w, "", x, y);
    if (place->is_turned)
        offset =
            call_formula(w, "rotate", call_formula(w, "", y, operation(w, EXPR_NEGATE, x, NULL)),
                         sum_with(w, number_formula(w, 0), -1, made->angle));
    add_item(at->c, &made->options, "offset", offset);
}

void convert_fire(writer *at, const tree_node *fire, const context *in) {
    converter *c = at->c;
    const tree_node *bullet = resolved_node(fire->first_child);
    shot s = {fire, bullet, in, meanings_inside(c, fire->first_child, &in->names)};
    if (!fire->first_child->label)
        say_comments(at, fire->first_child);
    unsigned twice = fire->extras && bullet->extras ? meanings_used_by(bullet) : 0;
    for (sequence_kind kind = 0; kind < SEQUENCES; kind++)
        twice |= looks_inside(&s, kind) ? meanings_used(sequence_value(bullet, kind).expr) : 0;
    for (int i = 0; i < MEANINGS; i++)
        twice &= s.inside.of[i] && (s.inside.of[i]->traits & IS_RANDOM) ? ~0u : ~(1u << i);
    hold_meanings(at, bullet, &s.inside, twice);

    statement made = {SAY_FIRE, .word = c->records[bullet->index].name};
    made.speed = course_part(at, &s, OF_SPEED);
    made.angle = course_part(at, &s, OF_DIRECTION);
    if (fire->place.x)
        add_offset(at, &made, &s);
    add_fire_options(c, &made, fire, &in->names, &s.inside);
    check_motion(c, fire);
    if (bullet->label)
        made.arguments = arguments_for(c, bullet, &s.inside);
    else
        made.body = c->walk_script(c, bullet, &s.inside);
    say(at, made);
}
